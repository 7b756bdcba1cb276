# Fits one mixed model of QC+ with lme4 and writes its player effects. Run by lme4_check.py.
suppressMessages(library(lme4))
paths <- commandArgs(trailingOnly = TRUE)
balls <- read.csv(paths[1])
fit <- glmer(
  is_hit ~ offset(start) + logit0 + logit1 + logit2 + logit3 + logit4 + (1 | batter) + (1 | pitcher),
  balls, binomial, nAGQ = 0
)
effects <- as.data.frame(ranef(fit, condVar = FALSE))
effects$sd <- sqrt(unlist(VarCorr(fit)))[as.character(effects$grpvar)]
write.csv(effects, paths[2], row.names = FALSE)
