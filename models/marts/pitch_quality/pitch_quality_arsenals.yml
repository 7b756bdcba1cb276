models:
  - name: pitch_quality_arsenals
    description: >
      One row per pitcher, regular season, arm and pitch type, with its average shape and grades.
    config:
      meta:
        lower_is_better: [stuff_pro, pitch_pro, location_pro, run_value_per_100, road_stuff_pro, road_pitch_pro,
          velocity_effect, movement_effect, release_effect]
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id, pitcher_hand, pitch_type]}}
      - accepted_values:
          arguments: {column_name: pitch_category, values: [primary_fastball, secondary_fastball, offspeed, bendy]}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: pitcher_hand, data_type: varchar, description: '{{ doc("pitcher_hand") }}'}
      - {name: pitch_type, data_type: varchar, description: '{{ doc("pitch_type") }}'}
      - name: pitch_category
        data_type: varchar
        description: "The category it fell in most often: primary_fastball, secondary_fastball, offspeed or bendy."
      - {name: usage, data_type: double, description: "Its share of his pitches with that arm, 0 to 1."}
      - {name: release_speed, data_type: double, description: '{{ doc("release_speed") }}'}
      - {name: arm_side_break_in, data_type: double, description: '{{ doc("arm_side_break_in") }}'}
      - {name: induced_vertical_break_in, data_type: double, description: '{{ doc("induced_vertical_break_in") }}'}
      - {name: pitches, data_type: integer, description: '{{ doc("pq_pitches") }}'}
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
      - {name: whiff_rate, data_type: double, description: '{{ doc("pq_whiff_rate") }}'}
      - {name: stuff_whiff_rate, data_type: double, description: '{{ doc("pq_stuff_whiff_rate") }}'}
      - {name: expected_whiff_rate, data_type: double, description: '{{ doc("pq_expected_whiff_rate") }}'}
      - {name: is_qualified, data_type: boolean, description: "True when it was thrown enough to be ranked: 100 times."}
      - {name: stuff_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: stuff_pro_percentile
        data_type: integer
        description: "0 to 100 among qualified pitches of that type and season; higher is better."
      - {name: pitch_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: pitch_pro_percentile
        data_type: integer
        description: "0 to 100 among qualified pitches of that type and season; higher is better."
      - {name: location_pro_plus, data_type: double, description: '{{ doc("pq_plus") }}'}
      - name: location_pro_percentile
        data_type: integer
        description: "0 to 100 among qualified pitches of that type and season; higher is better."
