models:
  - name: challenges
    description: >
      One row per ball-strike challenge, from 2026. Where a game's play-by-play was not fetched, only challenges of a
      plate appearance's last pitch are known.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number, pitch_number]}}
      - accepted_values: {arguments: {column_name: source, values: [play_by_play, description]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: at_bat_number, data_type: integer, description: '{{ doc("at_bat_number") }}'}
      - {name: pitch_number, data_type: integer, description: '{{ doc("pitch_number") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: inning, data_type: integer, description: '{{ doc("inning") }}'}
      - {name: batting_team, data_type: varchar, description: '{{ doc("batting_team") }}'}
      - {name: fielding_team, data_type: varchar, description: '{{ doc("fielding_team") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: pitcher_name, data_type: varchar, description: '{{ doc("pitcher_name") }}'}
      - {name: pitcher_hand, data_type: varchar, description: '{{ doc("pitcher_hand") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: batter_name, data_type: varchar, description: '{{ doc("batter_name") }}'}
      - {name: batter_side, data_type: varchar, description: '{{ doc("batter_side") }}'}
      - {name: balls, data_type: integer, description: '{{ doc("balls") }}'}
      - {name: strikes, data_type: integer, description: '{{ doc("strikes") }}'}
      - {name: times_through_order, data_type: integer, description: '{{ doc("times_through_order") }}'}
      - {name: pitch_type, data_type: varchar, description: '{{ doc("pitch_type") }}'}
      - {name: release_speed, data_type: double, description: '{{ doc("release_speed") }}'}
      - {name: arm_side_break_in, data_type: double, description: '{{ doc("arm_side_break_in") }}'}
      - {name: induced_vertical_break_in, data_type: double, description: '{{ doc("induced_vertical_break_in") }}'}
      - {name: plate_x_norm, data_type: double, description: '{{ doc("plate_x_norm") }}'}
      - {name: plate_z_norm, data_type: double, description: '{{ doc("plate_z_norm") }}'}
      - {name: attack_zone, data_type: varchar, description: '{{ doc("attack_zone") }}'}
      - {name: is_swing, data_type: boolean, description: '{{ doc("is_swing") }}'}
      - {name: is_whiff, data_type: boolean, description: '{{ doc("is_whiff") }}'}
      - {name: is_chase, data_type: boolean, description: '{{ doc("is_chase") }}'}
      - {name: event, data_type: varchar, description: '{{ doc("event") }}'}
      - {name: woba_value, data_type: double, description: '{{ doc("woba_value") }}'}
      - {name: catcher_id, data_type: integer, description: '{{ doc("catcher_id") }}'}
      - name: challenger_id
        data_type: integer
        description: "MLB's id of the player who challenged. Known from the play-by-play only."
      - {name: challenger_name, data_type: varchar, description: "Who challenged."}
      - {name: is_overturned, data_type: boolean, description: "True when the umpire's call was reversed."}
      - {name: umpire_call, data_type: varchar, description: "ball or strike, before the challenge."}
      - {name: final_call, data_type: varchar, description: "ball or strike, after it."}
      - {name: source, data_type: varchar, description: "play_by_play, or description when read from the play's text."}
