models:
  - name: framing_catchers
    description: >
      One row per catcher and regular season.
    data_tests:
      - primary_key: {arguments: {columns: [season, catcher_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: catcher_id, data_type: integer, description: '{{ doc("catcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: games, data_type: integer, description: '{{ doc("framing_catchers__games") }}'}
      - {name: called_pitches, data_type: integer, description: '{{ doc("called_pitches") }}'}
      - {name: called_strikes, data_type: integer, description: '{{ doc("called_strikes") }}'}
      - {name: expected_strikes, data_type: double, description: '{{ doc("expected_strikes") }}'}
      - name: expected_strike_difference
        data_type: double
        description: '{{ doc("framing_catchers__expected_strike_difference") }}'
      - {name: extra_strikes, data_type: double, description: '{{ doc("framing_catchers__extra_strikes") }}'}
      - {name: framing_runs, data_type: double, description: '{{ doc("framing_catchers__framing_runs") }}'}
      - {name: framing_runs_sd, data_type: double, description: '{{ doc("framing_catchers__framing_runs_sd") }}'}
      - {name: framing_runs_per_1000, data_type: double, description: '{{ doc("framing_runs_per_1000") }}'}
      - {name: observed_framing_runs, data_type: double, description: '{{ doc("observed_framing_runs") }}'}
      - {name: edge_pitches, data_type: integer, description: '{{ doc("edge_pitches") }}'}
      - {name: edge_extra_strikes_per_100, data_type: double, description: '{{ doc("edge_extra_strikes_per_100") }}'}
      - {name: top_edge_pitches, data_type: integer, description: '{{ doc("top_edge_pitches") }}'}
      - {name: top_edge_extra_strikes, data_type: double, description: '{{ doc("top_edge_extra_strikes") }}'}
      - {name: bottom_edge_pitches, data_type: integer, description: '{{ doc("bottom_edge_pitches") }}'}
      - {name: bottom_edge_extra_strikes, data_type: double, description: '{{ doc("bottom_edge_extra_strikes") }}'}
      - {name: inside_edge_pitches, data_type: integer, description: '{{ doc("inside_edge_pitches") }}'}
      - {name: inside_edge_extra_strikes, data_type: double, description: '{{ doc("inside_edge_extra_strikes") }}'}
      - {name: outside_edge_pitches, data_type: integer, description: '{{ doc("outside_edge_pitches") }}'}
      - {name: outside_edge_extra_strikes, data_type: double, description: '{{ doc("outside_edge_extra_strikes") }}'}
      - {name: has_final_calls, data_type: boolean, description: '{{ doc("has_final_calls") }}'}
      - {name: is_qualified, data_type: boolean, description: '{{ doc("framing_catchers__is_qualified") }}'}
      - name: expected_strike_difference_percentile
        data_type: integer
        description: '{{ doc("expected_strike_difference_percentile") }}'
      - {name: framing_runs_percentile, data_type: integer, description: '{{ doc("framing_runs_percentile") }}'}
