models:
  - name: validation_halves
    description: >
      One row per subject, season, metric and sample size: the metric over two random halves of that many events.
    config: {meta: {is_published: false}, contract: {enforced: false}}
  - name: validation_seasons
    description: One row per subject, season and metric, with the result that the metric is judged against.
    config: {meta: {is_published: false}, contract: {enforced: false}}
  - name: validation_correlations
    description: One row per metric, test, population and pair of seasons, with its weighted rank correlation.
    config: {meta: {is_published: false}, contract: {enforced: false}}
