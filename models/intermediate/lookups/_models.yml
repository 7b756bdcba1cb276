models:
  - name: int_club_codes
    description: One row per code that a club has gone by.
  - name: int_in_play_offsets
    description: "One row per count: what it adds to a ball in play's count-neutral run value."
  - name: int_linear_weights
    description: One row per loaded season.
  - name: int_listed_positions
    description: One row per player whose listed position is one that we know.
  - name: int_player_games
    description: >
      One row per player, regular-season game and club, with the date under which it counts toward his stints.
  - name: int_player_names
    description: Names read from the pitch files, for players whom the players file lacks.
  - name: int_player_seasons
    description: >
      One row per player and regular season: his name, his clubs in order, and whether he played enough to be ranked.
  - name: int_players
    description: One row per player in the lake's games, with the best name that any season gives him.
  - name: int_season_players
    description: One row per season and player who batted, pitched, caught or ran in it.
