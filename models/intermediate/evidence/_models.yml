models:
  - name: int_evaluations
    description: One row per fit and sub-model that was judged on held-out rows.
  - name: int_fits
    description: One row per fit of every model, without its terms.
