"""Balls in play: what the contact alone earned, and what the batter and pitcher added."""

# The `outcome` column indexes this.
OUTCOMES = ("out", "single", "double", "triple", "home_run")
# Column prefixes: in the park where the ball was hit, and in an average one.
PARKS = ("", "neutral_")
FIRST_STAGE_PROBS = tuple(f"{park}{outcome}_prob" for park in PARKS for outcome in OUTCOMES)
