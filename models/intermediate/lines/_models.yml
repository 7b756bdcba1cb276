models:
  - name: int_batter_games
    description: One row per batter, game and club.
  - name: int_outings
    description: "One row per pitcher and game: his role, the state he entered in, and whether the files show his runs."
  - name: int_pitcher_games
    description: "One row per pitcher and game: the state he entered in, and what the scoring rules charge him with."
