models:
  - name: projections_batters
    description: >
      One row per batter and regular season: his wOBA on contact projected for the next season, from nothing later
      than this one.
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("projections_batters__season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: projected_season, data_type: integer, description: '{{ doc("projected_season") }}'}
      - name: projected_age
        data_type: integer
        description: "His age on 1 July of that season. NULL without a birth date, and then no aging is applied."
      - {name: batted_balls, data_type: integer, description: "His scored balls in play in `season`."}
      - name: weighted_balls
        data_type: double
        description: >
          Balls behind the projection: this season's, plus half of the last one's and a quarter of the one before.
      - {name: wobacon, data_type: double, description: "His wOBA on contact in `season`; higher is better."}
      - name: expected_wobacon
        data_type: double
        description: "His expected wOBA on contact in `season`; higher is better."
      - {name: projected_wobacon, data_type: double, description: '{{ doc("projected_wobacon") }}'}
      - name: projected_wobacon_sd
        data_type: double
        description: "Standard deviation of his true level around the projection, in wOBA."
      - {name: projected_wobacon_low, data_type: double, description: '{{ doc("projected_wobacon_low") }}'}
      - {name: projected_wobacon_high, data_type: double, description: '{{ doc("projected_wobacon_high") }}'}
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_batter") }}'}
      - name: projected_wobacon_percentile
        data_type: integer
        description: "Rank among qualified batters, 0 to 100; higher is better."
