models:
  - name: fit_pitch_events
    description: One row per fit of the model of a pitch's chance of each event, for StuffPro and PitchPro.
  - name: fit_pitch_values
    description: One row per fit of the model of a pitch's run value if it is put in play.
  - name: fit_pitcher_projection
    description: One row per fit of the model of a pitcher's RA9 next season.
  - name: score_pitch_event_drivers
    description: A sampled pitch's chances without its velocity, movement or release.
  - name: score_pitch_events
    description: A pitch's chance of each event, for StuffPro and PitchPro.
  - name: score_pitch_value_drivers
    description: A sampled pitch's value in play without its velocity, movement or release.
  - name: score_pitch_values
    description: A pitch's run value if it is put in play.
  - name: score_pitcher_projection
    description: A pitcher's RA9 next season.
  - name: fit_pitch_shapes
    description: The shapes that each type of pitch takes, given a pitcher's slot and fastball. `what-if` reads it.
