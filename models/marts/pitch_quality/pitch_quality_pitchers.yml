models:
  - name: pitch_quality_pitchers
    description: >
      One row per pitcher and regular season, with the average grades of his pitches.
    data_tests:
      - primary_key: {arguments: {columns: [season, pitcher_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: is_position_player, data_type: boolean, description: '{{ doc("pq_is_position_player") }}'}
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
      - {name: is_qualified, data_type: boolean, description: '{{ doc("is_qualified_pitcher") }}'}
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
