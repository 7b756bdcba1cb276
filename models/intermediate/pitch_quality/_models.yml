models:
  - name: int_batter_zones
    description: One row per batter and day.
  - name: int_outing_grades
    description: >
      One row per pitcher, regular-season game, arm, pitch type and category: the sums that season tables and
      projections are made of.
  - name: int_outing_pitch_types
    description: >
      One row per pitcher, game, arm and pitch type: its category, its average shape, and the fastball it plays off.
  - name: int_pitch_driver_sample
    description: >
      The pitches that SHAP values are worked out for: of each pitch type, the most typical one of the pitcher's first
      outing with it and of every fourth after that.
  - name: int_pitch_drivers
    description: >
      One row per sampled pitch: what velocity, movement and release each add to its StuffPro, against the season's
      average pitch of its type.
  - name: int_pitch_event_values
    description: One row per count, with a column for each event's run value.
  - name: int_pitch_grades
    description: "One row per pitch that can be graded: the models' probabilities, priced with the seeds' run values."
  - name: int_pitch_quality_rows
    description: One row per pitch that can be graded, with the models' inputs and targets.
  - name: int_pitch_quality_scales
    description: "One row per season: the league's average pitch, and the spread among qualified pitchers."
  - name: int_pitch_spin
    description: One row per competitive pitch, with the spin efficiency and axis that its flight implies.
  - name: int_pitcher_projection_rows
    description: >
      One row per regular-season outing with graded pitches, position players aside: the totals that a projection rests
      on.
  - name: int_pitcher_records
    description: >
      One row per pitcher and season, filed under his last game: each measure per batter faced, above the league.
