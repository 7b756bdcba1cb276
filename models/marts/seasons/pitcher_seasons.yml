models:
  - name: pitcher_seasons
    description: >
      One row per pitcher and regular season, with his standard line and every metric.
    config:
      meta:
        lower_is_better: [runs, hits, home_runs, walks, intentional_walks, hit_by_pitches, walk_rate, woba, ra9, fip,
          savant_xwoba, stuff_pro, pitch_pro, location_pro, run_value_per_100, road_stuff_pro, road_pitch_pro,
          velocity_effect, movement_effect, release_effect, qc_plus, qc_plus_neutral, expected_wobacon, wobacon,
          savant_xwobacon, expected_home_runs, mean_launch_speed, hard_hit_rate, projected_ra9, projected_ra9_low,
          projected_ra9_high]
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id]}}
      - relationships: {arguments: {column_name: pitcher_id, to: "ref('players')", field: player_id}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: games, data_type: integer, description: '{{ doc("games") }}'}
      - {name: games_started, data_type: integer, description: '{{ doc("games_started") }}'}
      - {name: innings, data_type: double, description: '{{ doc("innings") }}'}
      - {name: batters_faced, data_type: integer, description: '{{ doc("batters_faced") }}'}
      - {name: pitches, data_type: integer, description: '{{ doc("pitches") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs_recorded") }}'}
      - {name: runs, data_type: integer, description: '{{ doc("runs_allowed") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: intentional_walks, data_type: integer, description: '{{ doc("intentional_walks") }}'}
      - {name: hit_by_pitches, data_type: integer, description: '{{ doc("hit_by_pitches") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: strikeout_rate, data_type: double, description: "Strikeouts per plate appearance; higher is better."}
      - {name: walk_rate, data_type: double, description: "Walks per plate appearance; lower is better."}
      - {name: woba, data_type: double, description: "Weighted on-base average against him; lower is better."}
      - {name: ra9, data_type: double, description: '{{ doc("ra9") }}'}
      - {name: fip, data_type: double, description: '{{ doc("fip") }}'}
      - {name: unknown_reason, data_type: varchar, description: '{{ doc("unknown_line_reason") }}'}
      - {name: is_provisional, data_type: boolean, description: '{{ doc("is_provisional") }}'}
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_pitcher") }}'}
      - name: qualifies_for_title
        data_type: boolean
        description: "True with one inning per game of his club in the lake (rule 9.22)."
      - {name: swing_rate, data_type: double, description: '{{ doc("swing_rate") }}'}
      - {name: whiff_rate, data_type: double, description: "Whiffs per swing; higher is better."}
      - {name: chase_rate, data_type: double, description: "Swings per pitch outside the zone; higher is better."}
      - {name: savant_xwoba, data_type: double, description: "Savant's expected wOBA, for comparison; lower is better."}
      - {name: is_position_player, data_type: boolean, description: '{{ doc("pq_is_position_player") }}'}
      - {name: stuff_pro, data_type: double, description: '{{ doc("pq_stuff_pro") }}'}
      - {name: pitch_pro, data_type: double, description: '{{ doc("pq_pitch_pro") }}'}
      - {name: location_pro, data_type: double, description: '{{ doc("pq_location_pro") }}'}
      - {name: run_value_per_100, data_type: double, description: '{{ doc("pq_run_value_per_100") }}'}
      - {name: road_pitches, data_type: integer, description: '{{ doc("pq_road_pitches") }}'}
      - {name: road_stuff_pro, data_type: double, description: '{{ doc("pq_road_stuff_pro") }}'}
      - {name: road_pitch_pro, data_type: double, description: '{{ doc("pq_road_pitch_pro") }}'}
      - {name: velocity_effect, data_type: double, description: '{{ doc("pq_velocity_effect") }}'}
      - {name: movement_effect, data_type: double, description: '{{ doc("pq_movement_effect") }}'}
      - {name: release_effect, data_type: double, description: '{{ doc("pq_release_effect") }}'}
      - {name: swings, data_type: integer, description: '{{ doc("pq_swings") }}'}
      - {name: stuff_whiff_rate, data_type: double, description: '{{ doc("pq_stuff_whiff_rate") }}'}
      - {name: expected_whiff_rate, data_type: double, description: '{{ doc("pq_expected_whiff_rate") }}'}
      - {name: stuff_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: stuff_pro_percentile
        data_type: integer
        description: '{{ doc("pitch_quality_pitchers__stuff_pro_percentile") }}'
      - {name: pitch_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: pitch_pro_percentile
        data_type: integer
        description: '{{ doc("pitch_quality_pitchers__pitch_pro_percentile") }}'
      - {name: location_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: location_pro_percentile
        data_type: integer
        description: '{{ doc("pitch_quality_pitchers__location_pro_percentile") }}'
      - {name: batted_balls, data_type: integer, description: '{{ doc("contact_batters__batted_balls") }}'}
      - {name: qc_plus, data_type: double, description: '{{ doc("contact_pitchers__qc_plus") }}'}
      - {name: qc_plus_neutral, data_type: double, description: '{{ doc("contact_pitchers__qc_plus_neutral") }}'}
      - {name: expected_wobacon, data_type: double, description: '{{ doc("contact_pitchers__expected_wobacon") }}'}
      - {name: wobacon, data_type: double, description: '{{ doc("contact_pitchers__wobacon") }}'}
      - {name: savant_xwobacon, data_type: double, description: '{{ doc("contact_pitchers__savant_xwobacon") }}'}
      - {name: expected_home_runs, data_type: double, description: "Sum of their home run chances; lower is better."}
      - {name: mean_launch_speed, data_type: double, description: '{{ doc("contact_pitchers__mean_launch_speed") }}'}
      - {name: mean_launch_angle, data_type: double, description: '{{ doc("mean_launch_angle") }}'}
      - {name: hard_hit_rate, data_type: double, description: '{{ doc("contact_pitchers__hard_hit_rate") }}'}
      - name: qc_plus_percentile
        data_type: integer
        description: "Rank among qualified pitchers, 0 to 100, with 100 the best."
      - name: qc_plus_neutral_percentile
        data_type: integer
        description: "Rank of `qc_plus_neutral` among qualified pitchers, 0 to 100, with 100 the best."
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
      - {name: projected_ra9, data_type: double, description: '{{ doc("projected_ra9") }}'}
      - {name: projected_ra9_low, data_type: double, description: '{{ doc("projected_ra9_low") }}'}
      - {name: projected_ra9_high, data_type: double, description: '{{ doc("projected_ra9_high") }}'}
      - name: ra9_percentile
        data_type: integer
        description: "Rank of `ra9` among qualified pitchers, 0 to 100, with 100 the best."
      - name: fip_percentile
        data_type: integer
        description: "Rank of `fip` among qualified pitchers, 0 to 100, with 100 the best."
      - name: strikeout_rate_percentile
        data_type: integer
        description: "Rank of `strikeout_rate` among qualified pitchers, 0 to 100, with 100 the best."
      - name: walk_rate_percentile
        data_type: integer
        description: "Rank of `walk_rate` among qualified pitchers, 0 to 100, with 100 the best."
      - name: execution_score_percentile
        data_type: integer
        description: "Rank of `execution_score_flat` among qualified pitchers, 0 to 100, with 100 the best."
      - name: expected_execution_score_percentile
        data_type: integer
        description: "Rank of `expected_execution_score_flat` among qualified pitchers, 0 to 100, with 100 the best."
