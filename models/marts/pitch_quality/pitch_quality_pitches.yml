models:
  - name: pitch_quality_pitches
    description: >
      One row per pitch of the regular season and postseason, with its StuffPro and PitchPro.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number, pitch_number]}}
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
      - {name: is_pitcher_home, data_type: boolean, description: "True when the pitcher's club was at home."}
      - {name: pitch_event, data_type: varchar, description: '{{ doc("pitch_event") }}'}
      - name: run_value
        data_type: double
        description: "Runs that the result was worth in its count. Lower is better for the pitcher."
      - name: is_bunt
        data_type: boolean
        description: "True for a bunt attempt, which is graded but trains no model."
      - name: pitch_category
        data_type: varchar
        description: "primary_fastball (his most used that game), secondary_fastball, offspeed or bendy."
      - name: is_hard_cutter
        data_type: boolean
        description: >
          True for a cutter that averaged within 2 mph of the outing's 90th-percentile speed, and so counts as a
          fastball.
      - {name: is_position_player, data_type: boolean, description: '{{ doc("pq_is_position_player") }}'}
      - name: is_pitchout
        data_type: boolean
        description: "True for a pitchout or intentional ball, which is graded but trains no model."
      - name: is_held_out
        data_type: boolean
        description: >
          True when the models never learn from this pitch: one game in twenty, the postseason, seasons after
          `train_through` or that borrow their models from others, bunts, pitchouts and position players.
      - name: has_estimated_inputs
        data_type: boolean
        description: "True when its spin, release point, extension, arm angle, trajectory or the pitcher's fastball was not measured, and is estimated for the grade."
      - name: spin_efficiency
        data_type: float
        description: "Spin implied by the movement over measured spin. Seam effects can take it past 1."
      - name: axis_differential
        data_type: float
        description: >
          Measured spin axis minus the one implied by the movement, in degrees, mirrored for right-handers.
      - {name: stuff_pro, data_type: double, description: '{{ doc("pq_stuff_pro") }}'}
      - {name: pitch_pro, data_type: double, description: '{{ doc("pq_pitch_pro") }}'}
      - {name: location_pro, data_type: double, description: '{{ doc("pq_location_pro") }}'}
      - {name: ball_prob, data_type: float, description: "PitchPro's chance of a ball, 0 to 1."}
      - {name: called_strike_prob, data_type: float, description: "PitchPro's chance of a called strike, 0 to 1."}
      - {name: hit_by_pitch_prob, data_type: float, description: "PitchPro's chance of a hit batter, 0 to 1."}
      - {name: whiff_prob, data_type: float, description: "PitchPro's chance of a whiff or foul tip, 0 to 1."}
      - {name: foul_prob, data_type: float, description: "PitchPro's chance of a foul, 0 to 1."}
      - {name: in_play_prob, data_type: float, description: "PitchPro's chance of a ball in play, 0 to 1."}
      - name: in_play_value
        data_type: float
        description: "PitchPro's count-neutral runs if it is put in play. Lower is better for the pitcher."
      - {name: stuff_ball_prob, data_type: float, description: "StuffPro's chance of a ball, 0 to 1."}
      - {name: stuff_called_strike_prob, data_type: float, description: "StuffPro's chance of a called strike, 0 to 1."}
      - {name: stuff_hit_by_pitch_prob, data_type: float, description: "StuffPro's chance of a hit batter, 0 to 1."}
      - {name: stuff_whiff_prob, data_type: float, description: "StuffPro's chance of a whiff or foul tip, 0 to 1."}
      - {name: stuff_foul_prob, data_type: float, description: "StuffPro's chance of a foul, 0 to 1."}
      - {name: stuff_in_play_prob, data_type: float, description: "StuffPro's chance of a ball in play, 0 to 1."}
      - name: stuff_in_play_value
        data_type: float
        description: "StuffPro's count-neutral runs if it is put in play. Lower is better for the pitcher."
      - {name: velocity_effect, data_type: double, description: '{{ doc("pq_velocity_effect") }}'}
      - {name: movement_effect, data_type: double, description: '{{ doc("pq_movement_effect") }}'}
      - {name: release_effect, data_type: double, description: '{{ doc("pq_release_effect") }}'}
      - name: driver_weight
        data_type: integer
        description: >
          Weight for averaging the three effects: his pitches of this type in this game. Only a sample has effects and a
          weight, the most typical pitch of every fourth outing with a type.
      - {name: unscored_reason, data_type: varchar, description: '{{ doc("unscored_reason") }}'}
