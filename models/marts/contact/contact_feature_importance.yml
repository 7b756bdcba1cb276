models:
  - name: contact_feature_importance
    description: >
      One row per season and input of the outcome model, measured by shuffling that input among held-out balls.
    data_tests:
      - primary_key: {arguments: {columns: [season, feature]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: feature, data_type: varchar, description: "The input, or a group of inputs that are shuffled together."}
      - name: log_loss_increase
        data_type: double
        description: "Rise in log loss per ball when it is shuffled; higher means that the model needs it more."
      - {name: log_loss_increase_sd, data_type: double, description: "Standard error of that rise."}
      - {name: importance_share, data_type: double, description: "Its share of all the season's rises, 0 to 1."}
      - {name: importance_rank, data_type: integer, description: "1 for the most important."}
