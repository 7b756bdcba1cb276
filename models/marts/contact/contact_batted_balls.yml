models:
  - name: contact_batted_balls
    description: >
      One row per ball in play of the regular season and postseason.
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
      - {name: venue_id, data_type: integer, description: "MLB's id of the park. NULL without game context."}
      - {name: launch_speed, data_type: double, description: '{{ doc("launch_speed") }}'}
      - {name: launch_angle, data_type: double, description: '{{ doc("launch_angle") }}'}
      - {name: spray_angle, data_type: double, description: '{{ doc("spray_angle") }}'}
      - {name: pull_angle, data_type: double, description: '{{ doc("pull_angle") }}'}
      - name: carry_ft
        data_type: double
        description: "Feet that a ball of this speed and angle flies over open ground, by a flight model."
      - {name: hang_time_s, data_type: double, description: "Seconds that it stays in the air, by the same model."}
      - name: outcome
        data_type: varchar
        description: "out, single, double, triple or home_run. Errors and sacrifices are outs."
      - name: out_prob
        data_type: double
        description: "Chance of an out for this batter against an average pitcher, in this park and weather."
      - name: single_prob
        data_type: double
        description: "Chance of a single for this batter against an average pitcher, in this park and weather."
      - name: double_prob
        data_type: double
        description: "Chance of a double for this batter against an average pitcher, in this park and weather."
      - name: triple_prob
        data_type: double
        description: "Chance of a triple for this batter against an average pitcher, in this park and weather."
      - name: home_run_prob
        data_type: double
        description: "Chance of a home run for this batter against an average pitcher, in this park and weather."
      - name: contact_woba
        data_type: double
        description: >
          The outcome's wOBA weight, higher better for the batter. Unlike `woba_value`, it counts sacrifice bunts, and
          is NULL on an unscored ball.
      - name: savant_xwoba
        data_type: double
        description: "Savant's expected wOBA from speed and angle, for comparison; higher is better for the batter."
      - name: expected_woba
        data_type: double
        description: "The five chances priced with the season's linear weights; higher is better for the batter."
      - {name: neutral_expected_woba, data_type: double, description: "`expected_woba` in an average park and weather."}
      - name: pitcher_expected_woba
        data_type: double
        description: "Expected wOBA for this pitcher against an average batter; lower is better for him."
      - name: qc_plus
        data_type: double
        description: >
          `expected_woba` scaled to mean 100 and SD 30 over the regular season's balls; higher is better for the
          batter.
      - name: qc_plus_neutral
        data_type: double
        description: "QC+ in an average park and weather; higher is better for the batter."
      - name: pitcher_qc_plus
        data_type: double
        description: "`pitcher_expected_woba` on the scale of QC+; lower is better for the pitcher."
      - name: pitcher_qc_plus_neutral
        data_type: double
        description: "`pitcher_qc_plus` in an average park and weather; lower is better for the pitcher."
      - name: pitcher_home_run_prob
        data_type: double
        description: "Chance of a home run for this pitcher against an average batter."
      - {name: unscored_reason, data_type: varchar, description: '{{ doc("unscored_reason") }}'}
