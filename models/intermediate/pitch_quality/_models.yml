models:
  - name: int_outing_flags
    description: >
      One row per pitcher, game and arm: whether he is a position player, and whether the game trains models.
  - name: int_outing_grades
    description: >
      One row per pitcher, regular-season game, arm, pitch type and category: the sums that season tables and
      projections are made of.
  - name: int_pitch_driver_prices
    description: "One row per sampled pitch: what velocity, movement and release each add to its StuffPro."
  - name: int_pitch_driver_sample
    description: >
      The pitches that SHAP values are worked out for: of each pitch type, the most typical one of the pitcher's first
      outing with it and of every fourth after that.
  - name: int_pitch_drivers
    description: The same, against the league's average pitch of its type.
  - name: int_pitch_event_values
    description: One row per count, with a column for each event's run value.
  - name: int_pitch_grades
    description: "One row per pitch that can be graded: the models' probabilities, priced with the seeds' run values."
  - name: int_pitch_quality_rows
    description: One row per pitch that can be graded, with its features and whether the models learn from it.
  - name: int_pitch_shape_rows
    description: One row per pitcher, game, arm and pitch type, with the inputs of the model of shapes.
  - name: int_pitch_value_rows
    description: Those of the pitches that were put in play and tracked, with what came of them.
  - name: int_pitcher_projection_rows
    description: >
      One row per regular-season outing with graded pitches, position players aside: the totals that a projection rests
      on.
  - name: int_pitcher_records
    description: >
      One row per pitcher and season, filed under his last game: each measure per batter faced, above the league.
