models:
  - name: int_season_versions
    description: One row per season, with a number that changes with its pitches, its games' context and its players.
  - name: stale_seasons
    description: One row per season that is in the lake or was last published.
