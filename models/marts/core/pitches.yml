models:
  - name: pitches
    description: >
      One row per pitch thrown, spring games included. Automatic balls and strikes are no pitches.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number, pitch_number]}}
      - accepted_values: {arguments: {column_name: attack_zone, values: [heart, shadow, chase, waste]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: at_bat_number, data_type: integer, description: '{{ doc("at_bat_number") }}'}
      - {name: pitch_number, data_type: integer, description: '{{ doc("pitch_number") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: inning, data_type: integer, description: '{{ doc("inning") }}'}
      - {name: is_bottom, data_type: boolean, description: '{{ doc("is_bottom") }}'}
      - {name: batting_team, data_type: varchar, description: '{{ doc("batting_team") }}'}
      - {name: fielding_team, data_type: varchar, description: '{{ doc("fielding_team") }}'}
      - {name: batting_score, data_type: integer, description: '{{ doc("batting_score") }}'}
      - {name: fielding_score, data_type: integer, description: '{{ doc("fielding_score") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs") }}'}
      - {name: bases, data_type: varchar, description: '{{ doc("bases") }}'}
      - {name: balls, data_type: integer, description: '{{ doc("balls") }}'}
      - {name: strikes, data_type: integer, description: '{{ doc("strikes") }}'}
      - {name: times_through_order, data_type: integer, description: '{{ doc("times_through_order") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: pitcher_name, data_type: varchar, description: '{{ doc("pitcher_name") }}'}
      - {name: pitcher_hand, data_type: varchar, description: '{{ doc("pitcher_hand") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: batter_name, data_type: varchar, description: '{{ doc("batter_name") }}'}
      - {name: batter_side, data_type: varchar, description: '{{ doc("batter_side") }}'}
      - {name: catcher_id, data_type: integer, description: '{{ doc("catcher_id") }}'}
      - {name: pitch_type, data_type: varchar, description: '{{ doc("pitch_type") }}'}
      - {name: release_speed, data_type: double, description: '{{ doc("release_speed") }}'}
      - {name: arm_side_break_in, data_type: double, description: '{{ doc("arm_side_break_in") }}'}
      - {name: induced_vertical_break_in, data_type: double, description: '{{ doc("induced_vertical_break_in") }}'}
      - {name: release_spin_rate, data_type: double, description: "Spin out of the hand, in rpm."}
      - {name: spin_axis, data_type: double, description: "Measured spin axis in degrees; 180 is pure backspin."}
      - name: release_pos_x
        data_type: double
        description: "Release point in feet from the plate's middle, positive toward first base."
      - {name: release_pos_z, data_type: double, description: "Release height, in feet."}
      - {name: release_extension, data_type: double, description: "Release point in front of the rubber, in feet."}
      - name: arm_angle
        data_type: double
        description: "Arm angle at release in degrees; 0 is sidearm and 90 overhand."
      - name: plate_x
        data_type: double
        description: "Feet from the middle of the plate at its front edge, in every season; positive toward first base."
      - name: plate_z
        data_type: double
        description: "Feet above the ground at the front edge of the plate, in every season."
      - {name: plate_x_norm, data_type: double, description: '{{ doc("plate_x_norm") }}'}
      - {name: plate_z_norm, data_type: double, description: '{{ doc("plate_z_norm") }}'}
      - {name: is_in_zone, data_type: boolean, description: '{{ doc("is_in_zone") }}'}
      - {name: attack_zone, data_type: varchar, description: '{{ doc("attack_zone") }}'}
      - name: description
        data_type: varchar
        description: "The pitch's result in Savant's words, after any challenge."
      - {name: pitch_event, data_type: varchar, description: '{{ doc("pitch_event") }}'}
      - {name: is_swing, data_type: boolean, description: '{{ doc("is_swing") }}'}
      - {name: is_whiff, data_type: boolean, description: '{{ doc("is_whiff") }}'}
      - {name: is_chase, data_type: boolean, description: '{{ doc("is_chase") }}'}
      - {name: is_bunt, data_type: boolean, description: "True for a bunt or an attempt at one."}
      - {name: bat_speed, data_type: double, description: "Speed of the barrel, in mph, where tracked."}
      - {name: swing_length, data_type: double, description: "Path of the bat head, in feet, where tracked."}
      - {name: launch_speed, data_type: double, description: '{{ doc("launch_speed") }}'}
      - {name: launch_angle, data_type: double, description: '{{ doc("launch_angle") }}'}
      - {name: spray_angle, data_type: double, description: '{{ doc("spray_angle") }}'}
      - {name: pull_angle, data_type: double, description: '{{ doc("pull_angle") }}'}
      - {name: event, data_type: varchar, description: '{{ doc("event") }}'}
      - {name: woba_value, data_type: double, description: '{{ doc("woba_value") }}'}
      - {name: savant_xwoba, data_type: double, description: '{{ doc("savant_xwoba") }}'}
      - name: run_value
        data_type: double
        description: "Runs that the result is worth in this count, whatever the base-out state; positive is good for the batter."
      - name: re288
        data_type: double
        description: "Runs scored plus the change in run expectancy by base-out state and count, steals aside; positive is good for the batter."
