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
      - {name: batted_balls, data_type: integer, description: "Scored balls in play."}
      - name: qc_plus
        data_type: double
        description: >
          Mean QC+ of his balls, 100 average; higher is better. Single balls have an SD of 30, and players far less.
      - name: qc_plus_neutral
        data_type: double
        description: "QC+ had every ball been hit in an average park and weather; higher is better."
      - name: expected_wobacon
        data_type: double
        description: "Expected wOBA on contact, which is QC+ before scaling; higher is better."
      - {name: wobacon, data_type: double, description: "Actual wOBA on the same balls; higher is better."}
      - name: savant_xwobacon
        data_type: double
        description: "Savant's expected wOBA on the same balls; higher is better."
      - {name: home_runs, data_type: integer, description: "Home runs among those balls."}
      - name: expected_home_runs
        data_type: double
        description: "Sum of their home run chances in the parks they were hit in; higher is better."
      - {name: mean_launch_speed, data_type: double, description: "Mean exit velocity, in mph; higher is better."}
      - {name: mean_launch_angle, data_type: double, description: "Mean launch angle, in degrees."}
      - {name: hard_hit_rate, data_type: double, description: "Share of balls hit at 95 mph or more; higher is better."}
      - name: is_qualified
        data_type: boolean
        description: "True with a quarter of the batted balls of the batter who has most that season."
      - name: qc_plus_percentile
        data_type: integer
        description: "Rank among qualified batters, 0 to 100, with 100 the best."
      - name: qc_plus_neutral_percentile
        data_type: integer
        description: "Rank of `qc_plus_neutral` among qualified batters, 0 to 100, with 100 the best."
