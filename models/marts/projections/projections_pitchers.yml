models:
  - name: projections_pitchers
    description: >
      One row per pitcher and regular season, position players aside: his RA9 projected for the next season.
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("projections_batters__season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: projected_season, data_type: integer, description: '{{ doc("projected_season") }}'}
      - {name: innings, data_type: double, description: '{{ doc("innings") }}'}
      - {name: batters_faced, data_type: integer, description: '{{ doc("batters_faced") }}'}
      - name: weighted_batters_faced
        data_type: double
        description: >
          Batters behind the projection: this season's, plus half of the last one's and a quarter of the one before.
      - {name: ra9, data_type: double, description: '{{ doc("ra9") }}'}
      - {name: fip, data_type: double, description: '{{ doc("fip") }}'}
      - {name: stuff_pro, data_type: double, description: '{{ doc("pq_stuff_pro") }}'}
      - {name: pitch_pro, data_type: double, description: '{{ doc("pq_pitch_pro") }}'}
      - {name: projected_ra9, data_type: double, description: '{{ doc("projected_ra9") }}'}
      - name: projected_ra9_sd
        data_type: double
        description: >
          Standard deviation of his true level next season around the projection, in runs per nine innings.
      - name: interval_innings
        data_type: double
        description: "The workload that the interval assumes: this season's innings, and at least 50."
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_pitcher") }}'}
      - {name: projected_ra9_low, data_type: double, description: '{{ doc("projected_ra9_low") }}'}
      - {name: projected_ra9_high, data_type: double, description: '{{ doc("projected_ra9_high") }}'}
      - name: projected_ra9_percentile
        data_type: integer
        description: "0 to 100 among the season's qualified pitchers; higher is better."
