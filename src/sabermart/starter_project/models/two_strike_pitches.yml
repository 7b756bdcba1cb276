models:
  - name: two_strike_pitches
    description: One row per regular season, pitcher and pitch type, over his two-strike pitches.
    data_tests:
      - sabermart.primary_key: {arguments: {columns: [season, pitcher_id, pitch_type]}}
    columns:
      - {name: season, description: "The year."}
      - {name: pitcher_id, description: "MLB's id of the pitcher."}
      - {name: pitcher_name, description: "His name."}
      - {name: pitch_type, description: "Statcast's code, like FF or SL."}
      - {name: pitches, description: "How many he threw with two strikes."}
      - {name: whiff_rate, description: "Misses per swing."}
      - {name: stuff_pro, description: "Expected runs per 100 pitches, from their shape. Lower is better."}
