models:
  - name: pitcher_stints
    description: >
      One row per pitcher, regular season and unbroken spell with one club.
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id, stint]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: stint, data_type: integer, description: '{{ doc("stint") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: team, data_type: varchar, description: '{{ doc("team") }}'}
      - {name: first_date, data_type: date, description: '{{ doc("first_date") }}'}
      - {name: last_date, data_type: date, description: '{{ doc("last_date") }}'}
      - {name: games, data_type: integer, description: '{{ doc("games") }}'}
      - {name: games_started, data_type: integer, description: '{{ doc("games_started") }}'}
      - {name: innings, data_type: double, description: '{{ doc("innings") }}'}
      - {name: batters_faced, data_type: integer, description: '{{ doc("batters_faced") }}'}
      - {name: pitches, data_type: integer, description: '{{ doc("pitches") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs_recorded") }}'}
      - {name: runs, data_type: integer, description: '{{ doc("runs_allowed") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: intentional_walks, data_type: integer, description: '{{ doc("intentional_walks") }}'}
      - {name: hit_by_pitches, data_type: integer, description: '{{ doc("hit_by_pitches") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: strikeout_rate, data_type: double, description: '{{ doc("strikeout_rate") }}'}
      - {name: walk_rate, data_type: double, description: '{{ doc("walk_rate") }}'}
      - {name: woba, data_type: double, description: '{{ doc("woba") }}'}
      - {name: ra9, data_type: double, description: '{{ doc("ra9") }}'}
      - {name: fip, data_type: double, description: '{{ doc("fip") }}'}
      - {name: unknown_reason, data_type: varchar, description: '{{ doc("unknown_line_reason") }}'}
