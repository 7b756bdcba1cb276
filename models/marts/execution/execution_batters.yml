models:
  - name: execution_batters
    description: >
      One row per batter and regular season.
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: plate_appearances, data_type: integer, description: '{{ doc("execution_batters__plate_appearances") }}'}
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
