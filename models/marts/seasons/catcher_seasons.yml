models:
  - name: catcher_seasons
    description: >
      One row per catcher and regular season: his framing, and his batting at any position.
    config:
      meta:
        lower_is_better: [strikeouts]
    data_tests:
      - primary_key: {arguments: {columns: [season, catcher_id]}}
      - relationships: {arguments: {column_name: catcher_id, to: "ref('players')", field: player_id}}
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
      - {name: plate_appearances, data_type: integer, description: '{{ doc("plate_appearances") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: batting_average, data_type: double, description: '{{ doc("batting_average") }}'}
      - {name: on_base_percentage, data_type: double, description: '{{ doc("on_base_percentage") }}'}
      - {name: slugging_percentage, data_type: double, description: '{{ doc("slugging_percentage") }}'}
      - {name: woba, data_type: double, description: '{{ doc("batter_seasons__woba") }}'}
      - {name: qc_plus, data_type: double, description: '{{ doc("contact_batters__qc_plus") }}'}
      - name: expected_execution_score_flat
        data_type: double
        description: '{{ doc("expected_execution_score_flat") }}'
