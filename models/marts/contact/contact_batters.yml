models:
  - name: contact_batters
    description: >
      One row per batter and regular season, over his scored balls in play.
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: batted_balls, data_type: integer, description: '{{ doc("contact_batters__batted_balls") }}'}
      - {name: qc_plus, data_type: double, description: '{{ doc("contact_batters__qc_plus") }}'}
      - {name: qc_plus_neutral, data_type: double, description: '{{ doc("contact_batters__qc_plus_neutral") }}'}
      - {name: expected_wobacon, data_type: double, description: '{{ doc("contact_batters__expected_wobacon") }}'}
      - {name: wobacon, data_type: double, description: '{{ doc("contact_batters__wobacon") }}'}
      - {name: savant_xwobacon, data_type: double, description: '{{ doc("contact_batters__savant_xwobacon") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("contact_batters__home_runs") }}'}
      - name: expected_home_runs
        data_type: double
        description: "Sum of their home run chances in the parks they were hit in; higher is better."
      - {name: mean_launch_speed, data_type: double, description: '{{ doc("contact_batters__mean_launch_speed") }}'}
      - {name: mean_launch_angle, data_type: double, description: '{{ doc("mean_launch_angle") }}'}
      - {name: hard_hit_rate, data_type: double, description: '{{ doc("contact_batters__hard_hit_rate") }}'}
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_batter") }}'}
      - name: qc_plus_percentile
        data_type: integer
        description: "Rank among qualified batters, 0 to 100, with 100 the best."
      - name: qc_plus_neutral_percentile
        data_type: integer
        description: "Rank of `qc_plus_neutral` among qualified batters, 0 to 100, with 100 the best."
