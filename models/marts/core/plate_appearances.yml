models:
  - name: plate_appearances
    description: >
      One row per completed plate appearance. It starts in the state of its last pitch, and the pitch columns are that
      pitch's.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number]}}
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
      - {name: event, data_type: varchar, description: '{{ doc("event") }}'}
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
      - name: event_source
        data_type: varchar
        description: "recorded (Savant's `events`), description (read from the play's text) or inferred (an intentional walk that left no row)."
      - name: outcome
        data_type: varchar
        description: "single, double, triple, home_run, walk, intentional_walk, hit_by_pitch, interference, strikeout or out. Errors and sacrifices are outs."
      - {name: is_at_bat, data_type: boolean, description: "True when it counts as an at-bat."}
      - {name: woba_value, data_type: double, description: '{{ doc("woba_value") }}'}
      - {name: savant_xwoba, data_type: double, description: '{{ doc("savant_xwoba") }}'}
      - name: charged_batter_id
        data_type: integer
        description: "The batter whose line it goes on, who differs after some mid-count substitutions."
      - name: charged_pitcher_id
        data_type: integer
        description: "The pitcher whose line it goes on, who differs after some mid-count substitutions."
      - {name: pitcher_hand, data_type: varchar, description: '{{ doc("pitcher_hand") }}'}
      - {name: batter_side, data_type: varchar, description: '{{ doc("batter_side") }}'}
      - {name: times_through_order, data_type: integer, description: '{{ doc("times_through_order") }}'}
      - {name: balls, data_type: integer, description: '{{ doc("balls") }}'}
      - {name: strikes, data_type: integer, description: '{{ doc("strikes") }}'}
      - {name: pitch_type, data_type: varchar, description: '{{ doc("pitch_type") }}'}
      - {name: release_speed, data_type: double, description: '{{ doc("release_speed") }}'}
      - {name: arm_side_break_in, data_type: double, description: '{{ doc("arm_side_break_in") }}'}
      - {name: induced_vertical_break_in, data_type: double, description: '{{ doc("induced_vertical_break_in") }}'}
      - {name: attack_zone, data_type: varchar, description: '{{ doc("attack_zone") }}'}
      - {name: is_swing, data_type: boolean, description: '{{ doc("is_swing") }}'}
      - {name: is_whiff, data_type: boolean, description: '{{ doc("is_whiff") }}'}
      - {name: is_chase, data_type: boolean, description: '{{ doc("is_chase") }}'}
      - {name: launch_speed, data_type: double, description: '{{ doc("launch_speed") }}'}
      - {name: launch_angle, data_type: double, description: '{{ doc("launch_angle") }}'}
      - {name: play_text, data_type: varchar, description: "Savant's account of the play."}
