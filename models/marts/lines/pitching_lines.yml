models:
  - name: pitching_lines
    description: >
      One row per pitcher and regular season: his standard line, over all his clubs. Statcast has no earned runs, so
      there is no ERA.
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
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
      - {name: is_provisional, data_type: boolean, description: '{{ doc("is_provisional") }}'}
