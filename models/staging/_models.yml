models:
  - name: stg_pitches
    description: One row per Statcast row, under the project's names.
  - name: stg_games
    description: One row per listed game, with its venue, weather, umpire and official score.
  - name: stg_players
    description: One row per listed player.
  - name: stg_challenges
    description: One row per ball-strike challenge in the play-by-play.
  - name: stg_coverage
    description: One row per game with pitches, and whether the lake holds it whole.
  - name: stg_months
    description: One row per month of pitches in the lake.
  - name: stg_fits
    description: One row per stored fit. Its season is NULL when it serves them all.
  - name: stg_published_seasons
    description: One row per published season that nothing has rewritten since.
  - name: stg_reference_figures
    description: One row per league figure or percentile cut point of the reference set's seasons.
