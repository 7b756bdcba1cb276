models:
  - name: plays
    description: >
      One row per change of base-out state or score: every plate appearance, and the baserunning between pitches.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, play_number]}}
      - relationships: {arguments: {column_name: game_pk, to: "ref('games')", field: game_pk}}
      - relationships: {arguments: {column_name: batter_id, to: "ref('players')", field: player_id}}
      - relationships: {arguments: {column_name: pitcher_id, to: "ref('players')", field: player_id}}
      - accepted_values: {arguments: {column_name: end_state_source, values: [observed, rule, walk_off]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: play_number, data_type: integer, description: '{{ doc("play_number") }}'}
      - {name: at_bat_number, data_type: integer, description: '{{ doc("at_bat_number") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: inning, data_type: integer, description: '{{ doc("inning") }}'}
      - {name: is_bottom, data_type: boolean, description: '{{ doc("is_bottom") }}'}
      - {name: batting_team, data_type: varchar, description: '{{ doc("batting_team") }}'}
      - {name: fielding_team, data_type: varchar, description: '{{ doc("fielding_team") }}'}
      - {name: batting_score, data_type: integer, description: '{{ doc("batting_score") }}'}
      - {name: fielding_score, data_type: integer, description: '{{ doc("fielding_score") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: pitcher_name, data_type: varchar, description: '{{ doc("pitcher_name") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: batter_name, data_type: varchar, description: '{{ doc("batter_name") }}'}
      - {name: is_plate_appearance, data_type: boolean, description: '{{ doc("is_plate_appearance") }}'}
      - {name: event, data_type: varchar, description: '{{ doc("plays__event") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs") }}'}
      - {name: bases, data_type: varchar, description: '{{ doc("bases") }}'}
      - {name: start_state, data_type: varchar, description: '{{ doc("start_state") }}'}
      - {name: end_outs, data_type: integer, description: '{{ doc("end_outs") }}'}
      - {name: end_bases, data_type: varchar, description: '{{ doc("end_bases") }}'}
      - {name: runs, data_type: integer, description: '{{ doc("plate_appearances__runs") }}'}
      - {name: end_state, data_type: varchar, description: '{{ doc("end_state") }}'}
      - {name: end_state_source, data_type: varchar, description: '{{ doc("end_state_source") }}'}
      - {name: is_conserved, data_type: boolean, description: '{{ doc("is_conserved") }}'}
      - {name: is_walk_off, data_type: boolean, description: '{{ doc("is_walk_off") }}'}
      - {name: is_complete_half_inning, data_type: boolean, description: '{{ doc("is_complete_half_inning") }}'}
      - {name: re24, data_type: double, description: '{{ doc("re24") }}'}
