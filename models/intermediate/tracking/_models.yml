models:
  - name: int_ball_flight
    description: >
      One row per tracked ball in play: how far and how long it would fly over open ground, from speed and angle alone.
  - name: int_batter_zones
    description: One row per batter and day.
  - name: int_call_features
    description: One row per competitive pitch, with the inputs of both strike models.
  - name: int_contact_features
    description: One row per tracked ball in play, with the inputs of the outcome model.
  - name: int_outing_pitch_types
    description: >
      One row per pitcher, game, arm and pitch type: its category, its average shape, and the fastball it plays off.
  - name: int_parks
    description: One row per competitive game, with its park and weather as far as they can be told.
  - name: int_pitch_features
    description: One row per pitch that can be graded, with the inputs of StuffPro and PitchPro.
  - name: int_pitch_spin
    description: One row per competitive pitch, with the spin efficiency and axis that its flight implies.
  - name: int_tracked_pitches
    description: >
      One row per pitch thrown, as it was measured. Nothing in this folder needs a game's state, so `grade` runs it on
      any rows.
