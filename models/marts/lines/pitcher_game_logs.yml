models:
  - name: pitcher_game_logs
    description: >
      One row per pitcher and game, in the regular season and postseason.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, pitcher_id]}}
      - relationships: {arguments: {column_name: game_pk, to: "ref('games')", field: game_pk}}
      - accepted_values: {arguments: {column_name: role, values: [starter, reliever]}}
    columns:
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: team, data_type: varchar, description: '{{ doc("team") }}'}
      - {name: opponent, data_type: varchar, description: '{{ doc("opponent") }}'}
      - {name: is_home, data_type: boolean, description: '{{ doc("is_home") }}'}
      - {name: role, data_type: varchar, description: "starter or reliever."}
      - {name: entry_inning, data_type: integer, description: "Inning in which he came in."}
      - {name: entry_outs, data_type: integer, description: "Outs when he came in."}
      - {name: entry_lead, data_type: integer, description: "His club's lead when he came in; negative when behind."}
      - {name: inherited_runners, data_type: integer, description: "Other pitchers' runners on base when he came in."}
      - name: inherited_runners_scored
        data_type: integer
        description: "How many of those scored while he pitched; lower is better."
      - {name: pitches, data_type: integer, description: '{{ doc("pitches") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs_recorded") }}'}
      - {name: runs, data_type: integer, description: '{{ doc("runs_allowed") }}'}
      - {name: batters_faced, data_type: integer, description: '{{ doc("batters_faced") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: intentional_walks, data_type: integer, description: '{{ doc("intentional_walks") }}'}
      - {name: hit_by_pitches, data_type: integer, description: '{{ doc("hit_by_pitches") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: woba_chances, data_type: integer, description: '{{ doc("woba_chances") }}'}
      - {name: woba, data_type: double, description: '{{ doc("woba") }}'}
      - {name: innings, data_type: double, description: '{{ doc("innings") }}'}
      - {name: entry_bases, data_type: varchar, description: "Occupied bases when he came in, like `1_3`."}
      - name: entry_leverage
        data_type: double
        description: "Leverage index when he came in; 1 is an average plate appearance."
      - name: unknown_reason
        data_type: varchar
        description: "Why his runs, his role or the state he came in at is NULL."
