models:
  - name: season_yardsticks
    description: >
      One row per season: where its league averages, scales and run expectancy come from. Unless that is the season
      itself, its percentiles are among the reference set's players. `model_status` says the same of the models.
    data_tests:
      - primary_key: {arguments: {columns: [season]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - name: league_wide_games
        data_type: integer
        description: "Whole regular-season games, counted only as far as 24 clubs have played their share of them."
      - name: games_needed
        data_type: integer
        description: "How many it needs to stand for the league: the `league_games` var, or 0 when it is simulated."
      - {name: source, data_type: varchar, description: '{{ doc("source") }}'}
      - {name: yardstick_season, data_type: integer, description: "The season, in that source, that it is measured against."}
