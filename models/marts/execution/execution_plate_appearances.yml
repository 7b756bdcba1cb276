models:
  - name: execution_plate_appearances
    description: >
      One row per plate appearance of the regular season and postseason, scored from the batter's side.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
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
      - {name: is_walk_off, data_type: boolean, description: '{{ doc("is_walk_off") }}'}
      - {name: is_complete_half_inning, data_type: boolean, description: '{{ doc("is_complete_half_inning") }}'}
      - {name: re24, data_type: double, description: '{{ doc("re24") }}'}
      - {name: woba_value, data_type: double, description: '{{ doc("woba_value") }}'}
      - {name: savant_xwoba, data_type: double, description: '{{ doc("savant_xwoba") }}'}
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
      - {name: leverage_index, data_type: double, description: '{{ doc("leverage_index") }}'}
      - name: has_tracked_contact
        data_type: boolean
        description: "True for a ball in play with speed, angle and direction. Without speed and angle, the three scores are equal."
      - name: end_state_prob
        data_type: double
        description: "The smooth model's out-of-fold probability of the end state that happened. NULL without tracked contact."
      - name: placed_end_state_prob
        data_type: double
        description: "The same under the sharp model, which knows where the ball went."
      - {name: home_win_prob, data_type: double, description: '{{ doc("home_win_prob") }}'}
      - {name: wpa, data_type: double, description: '{{ doc("wpa") }}'}
      - {name: wp_variance, data_type: double, description: '{{ doc("wp_variance") }}'}
      - name: log_variance_weight
        data_type: double
        description: "ln(1 + 10000 * wp_variance), the weight of the log-variance-weighted season figures."
      - name: execution_score
        data_type: double
        description: "`wpa` in standard deviations from what this game state usually brings; higher is better for the batter."
      - name: expected_execution_score
        data_type: double
        description: "The score averaged over the end states that such contact leads to; higher is better for the batter."
      - name: placed_execution_score
        data_type: double
        description: "The score averaged over the end states of a ball hit just there; higher is better for the batter."
      - name: execution_over_expected
        data_type: double
        description: "`execution_score` minus `expected_execution_score`."
      - name: luck
        data_type: double
        description: "`execution_score` beyond what this batter should get from that speed and angle, in that state and park; positive is lucky for him. 0 without contact."
      - {name: placement_luck, data_type: double, description: "The part of `luck` due to where the ball went."}
      - name: fielding_luck
        data_type: double
        description: "Actual minus placed score: the part of `luck` due to fielding and baserunning."
      - name: woba_luck
        data_type: double
        description: "`woba_value` beyond what this batter should get from that speed and angle in that park. 0 for a bunt, and NULL where wOBA does not count the result."
      - {name: unscored_reason, data_type: varchar, description: '{{ doc("unscored_reason") }}'}
      - {name: unknown_luck_reason, data_type: varchar, description: "Why `luck` is NULL."}
