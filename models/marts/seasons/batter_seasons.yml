models:
  - name: batter_seasons
    description: >
      One row per batter and regular season, with his standard line and every metric.
    config:
      meta:
        lower_is_better: [strikeouts, strikeout_rate, whiff_rate, chase_rate]
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id]}}
      - relationships: {arguments: {column_name: batter_id, to: "ref('players')", field: player_id}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: games, data_type: integer, description: '{{ doc("games") }}'}
      - {name: plate_appearances, data_type: integer, description: '{{ doc("plate_appearances") }}'}
      - {name: at_bats, data_type: integer, description: '{{ doc("at_bats") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: doubles, data_type: integer, description: '{{ doc("doubles") }}'}
      - {name: triples, data_type: integer, description: '{{ doc("triples") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: intentional_walks, data_type: integer, description: '{{ doc("intentional_walks") }}'}
      - {name: hit_by_pitches, data_type: integer, description: '{{ doc("hit_by_pitches") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: sacrifice_flies, data_type: integer, description: '{{ doc("sacrifice_flies") }}'}
      - {name: strikeout_rate, data_type: double, description: '{{ doc("batter_seasons__strikeout_rate") }}'}
      - {name: walk_rate, data_type: double, description: '{{ doc("batter_seasons__walk_rate") }}'}
      - {name: woba, data_type: double, description: '{{ doc("batter_seasons__woba") }}'}
      - {name: batting_average, data_type: double, description: '{{ doc("batting_average") }}'}
      - {name: on_base_percentage, data_type: double, description: '{{ doc("on_base_percentage") }}'}
      - {name: slugging_percentage, data_type: double, description: '{{ doc("slugging_percentage") }}'}
      - {name: is_provisional, data_type: boolean, description: '{{ doc("is_provisional") }}'}
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_batter") }}'}
      - name: qualifies_for_title
        data_type: boolean
        description: "True with 3.1 plate appearances per game of his club in the lake (rule 9.22)."
      - {name: swing_rate, data_type: double, description: '{{ doc("swing_rate") }}'}
      - {name: whiff_rate, data_type: double, description: "Whiffs per swing; lower is better."}
      - {name: chase_rate, data_type: double, description: "Swings per pitch outside the zone; lower is better."}
      - name: savant_xwoba
        data_type: double
        description: "Savant's expected wOBA, for comparison; higher is better."
      - {name: batted_balls, data_type: integer, description: '{{ doc("contact_batters__batted_balls") }}'}
      - {name: qc_plus, data_type: double, description: '{{ doc("contact_batters__qc_plus") }}'}
      - {name: qc_plus_neutral, data_type: double, description: '{{ doc("contact_batters__qc_plus_neutral") }}'}
      - {name: expected_wobacon, data_type: double, description: '{{ doc("contact_batters__expected_wobacon") }}'}
      - {name: wobacon, data_type: double, description: '{{ doc("contact_batters__wobacon") }}'}
      - {name: savant_xwobacon, data_type: double, description: '{{ doc("contact_batters__savant_xwobacon") }}'}
      - {name: expected_home_runs, data_type: double, description: "Sum of their home run chances; higher is better."}
      - {name: mean_launch_speed, data_type: double, description: '{{ doc("contact_batters__mean_launch_speed") }}'}
      - {name: mean_launch_angle, data_type: double, description: '{{ doc("mean_launch_angle") }}'}
      - {name: hard_hit_rate, data_type: double, description: '{{ doc("contact_batters__hard_hit_rate") }}'}
      - name: qc_plus_percentile
        data_type: integer
        description: "Rank among qualified batters, 0 to 100, with 100 the best."
      - name: qc_plus_neutral_percentile
        data_type: integer
        description: "Rank of `qc_plus_neutral` among qualified batters, 0 to 100, with 100 the best."
      - {name: wpa, data_type: double, description: '{{ doc("season_wpa") }}'}
      - {name: leverage_index, data_type: double, description: '{{ doc("season_leverage") }}'}
      - {name: execution_score_flat, data_type: double, description: '{{ doc("execution_score_flat") }}'}
      - name: execution_score_variance_weighted
        data_type: double
        description: '{{ doc("execution_score_variance_weighted") }}'
      - name: execution_score_log_variance_weighted
        data_type: double
        description: '{{ doc("execution_score_log_variance_weighted") }}'
      - name: expected_execution_score_flat
        data_type: double
        description: '{{ doc("expected_execution_score_flat") }}'
      - name: expected_execution_score_variance_weighted
        data_type: double
        description: '{{ doc("expected_execution_score_variance_weighted") }}'
      - name: expected_execution_score_log_variance_weighted
        data_type: double
        description: '{{ doc("expected_execution_score_log_variance_weighted") }}'
      - {name: placed_execution_score_flat, data_type: double, description: '{{ doc("placed_execution_score_flat") }}'}
      - name: placed_execution_score_variance_weighted
        data_type: double
        description: '{{ doc("placed_execution_score_variance_weighted") }}'
      - name: placed_execution_score_log_variance_weighted
        data_type: double
        description: '{{ doc("placed_execution_score_log_variance_weighted") }}'
      - {name: execution_over_expected, data_type: double, description: '{{ doc("execution_over_expected") }}'}
      - name: execution_over_expected_flat
        data_type: double
        description: '{{ doc("execution_over_expected_flat") }}'
      - name: execution_over_expected_variance_weighted
        data_type: double
        description: '{{ doc("execution_over_expected_variance_weighted") }}'
      - name: execution_over_expected_log_variance_weighted
        data_type: double
        description: '{{ doc("execution_over_expected_log_variance_weighted") }}'
      - {name: luck, data_type: double, description: '{{ doc("luck") }}'}
      - {name: luck_flat, data_type: double, description: '{{ doc("luck_flat") }}'}
      - {name: luck_variance_weighted, data_type: double, description: '{{ doc("luck_variance_weighted") }}'}
      - {name: luck_log_variance_weighted, data_type: double, description: '{{ doc("luck_log_variance_weighted") }}'}
      - {name: placement_luck, data_type: double, description: '{{ doc("placement_luck") }}'}
      - {name: fielding_luck, data_type: double, description: '{{ doc("fielding_luck") }}'}
      - {name: woba_luck, data_type: double, description: '{{ doc("woba_luck") }}'}
      - {name: projected_wobacon, data_type: double, description: '{{ doc("projected_wobacon") }}'}
      - {name: projected_wobacon_low, data_type: double, description: '{{ doc("projected_wobacon_low") }}'}
      - {name: projected_wobacon_high, data_type: double, description: '{{ doc("projected_wobacon_high") }}'}
      - name: woba_percentile
        data_type: integer
        description: "Rank of `woba` among qualified batters, 0 to 100, with 100 the best."
      - name: strikeout_rate_percentile
        data_type: integer
        description: "Rank of `strikeout_rate` among qualified batters, 0 to 100, with 100 the best."
      - name: walk_rate_percentile
        data_type: integer
        description: "Rank of `walk_rate` among qualified batters, 0 to 100, with 100 the best."
      - name: chase_rate_percentile
        data_type: integer
        description: "Rank of `chase_rate` among qualified batters, 0 to 100, with 100 the best."
      - name: execution_score_percentile
        data_type: integer
        description: "Rank of `execution_score_flat` among qualified batters, 0 to 100, with 100 the best."
      - name: expected_execution_score_percentile
        data_type: integer
        description: "Rank of `expected_execution_score_flat` among qualified batters, 0 to 100, with 100 the best."
