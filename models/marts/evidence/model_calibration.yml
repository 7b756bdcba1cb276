models:
  - name: model_calibration
    description: >
      One row per fit, sub-model, outcome and bin of predictions, on rows that the model never saw.
    columns:
      - {name: model_name, data_type: varchar, description: '{{ doc("model_name") }}'}
      - {name: family, data_type: varchar, description: '{{ doc("model_family") }}'}
      - {name: season, data_type: integer, description: '{{ doc("model_season") }}'}
      - {name: submodel, data_type: varchar, description: '{{ doc("submodel") }}'}
      - {name: loss_name, data_type: varchar, description: '{{ doc("loss_name") }}'}
      - {name: outcome, data_type: varchar, description: "What was predicted."}
      - {name: bin, data_type: integer, description: "1 to 10: tenths of probability, or deciles of a predicted value."}
      - {name: rows, data_type: integer, description: "Held-out rows in the bin."}
      - {name: predicted, data_type: double, description: "Their mean prediction."}
      - {name: observed, data_type: double, description: "Their mean outcome, which a calibrated model matches."}
