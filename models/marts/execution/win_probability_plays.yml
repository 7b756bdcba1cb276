models:
  - name: win_probability_plays
    description: >
      One row per play of the regular season and postseason, baserunning included. A complete game's changes add up to
      its result minus the opening odds.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, play_number]}}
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
      - {name: runs, data_type: integer, description: '{{ doc("plate_appearances__runs") }}'}
      - {name: end_state, data_type: varchar, description: '{{ doc("end_state") }}'}
      - {name: is_walk_off, data_type: boolean, description: '{{ doc("is_walk_off") }}'}
      - {name: home_win_prob, data_type: double, description: '{{ doc("home_win_prob") }}'}
      - {name: home_win_prob_after, data_type: double, description: "The home club's chance of winning afterwards."}
      - {name: wpa, data_type: double, description: '{{ doc("wpa") }}'}
      - {name: leverage_index, data_type: double, description: '{{ doc("leverage_index") }}'}
