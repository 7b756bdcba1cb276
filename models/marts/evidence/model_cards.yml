models:
  - name: model_cards
    description: >
      One row per fit and sub-model: its data, its settings, and its loss on rows that it never saw.
    columns:
      - {name: model_name, data_type: varchar, description: '{{ doc("model_name") }}'}
      - {name: family, data_type: varchar, description: '{{ doc("model_family") }}'}
      - {name: season, data_type: integer, description: '{{ doc("model_season") }}'}
      - {name: submodel, data_type: varchar, description: '{{ doc("submodel") }}'}
      - {name: source, data_type: varchar, description: '{{ doc("source") }}'}
      - {name: training_seasons, data_type: "integer[]", description: '{{ doc("training_seasons") }}'}
      - {name: training_games, data_type: integer, description: '{{ doc("training_games") }}'}
      - {name: training_rows, data_type: integer, description: '{{ doc("training_rows") }}'}
      - {name: settings, data_type: varchar, description: "The estimator's settings, as JSON."}
      - name: held_out_rows
        data_type: integer
        description: "Rows that it was judged on, none of which it learned from."
      - {name: loss_name, data_type: varchar, description: '{{ doc("loss_name") }}'}
      - {name: held_out_loss, data_type: double, description: "Its loss on those rows; lower is better."}
      - {name: constant_loss, data_type: double, description: "The loss of predicting their average."}
      - {name: loss_explained, data_type: double, description: "1 - held_out_loss / constant_loss; higher is better."}
      - name: gain_std_error
        data_type: double
        description: "Standard error of the difference between the two losses."
      - {name: fit_seconds, data_type: double, description: "Time that the whole fit took, all sub-models together."}
      - {name: fitted_at, data_type: timestamp, description: '{{ doc("fitted_at") }}'}
      - {name: model_id, data_type: varchar, description: '{{ doc("model_id") }}'}
      - {name: code_version, data_type: varchar, description: '{{ doc("code_version") }}'}
