models:
  - name: model_status
    description: >
      One row per model, and per season for those fitted by season: whether it is fitted and on whose games, or else what it
      needs.
    columns:
      - {name: model_name, data_type: varchar, description: '{{ doc("model_name") }}'}
      - {name: family, data_type: varchar, description: '{{ doc("model_family") }}'}
      - {name: season, data_type: integer, description: '{{ doc("model_season") }}'}
      - name: is_fitted
        data_type: boolean
        description: "False when the lake holds too little; its columns are then NULL or its tables empty."
      - {name: reason, data_type: varchar, description: "What a model that is not fitted needs."}
      - name: source
        data_type: varchar
        description: '{{ doc("source") }}'
        data_tests:
          - accepted_values: {arguments: {values: [lake, earlier season, reference]}}
      - {name: training_seasons, data_type: "integer[]", description: '{{ doc("training_seasons") }}'}
      - {name: training_games, data_type: integer, description: '{{ doc("training_games") }}'}
      - {name: training_rows, data_type: integer, description: '{{ doc("training_rows") }}'}
      - name: changed_share
        data_type: double
        description: "Share of its training rows that are new, revised or gone since the fit. It refits past `refit_share`."
      - {name: refit_share, data_type: double, description: "The changed share past which it refits."}
      - {name: fitted_at, data_type: timestamp, description: '{{ doc("fitted_at") }}'}
      - {name: model_id, data_type: varchar, description: '{{ doc("model_id") }}'}
      - {name: code_module, data_type: varchar, description: "The Python module of its estimator."}
      - {name: code_version, data_type: varchar, description: '{{ doc("code_version") }}'}
