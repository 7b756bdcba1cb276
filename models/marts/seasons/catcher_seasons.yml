models:
  - name: catcher_seasons
    description: >
      One row per catcher and regular season: his framing, and his batting at any position.
    data_tests:
      - primary_key: {arguments: {columns: [season, catcher_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: catcher_id, data_type: integer, description: '{{ doc("catcher_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: games, data_type: integer, description: "Games in which he caught a called pitch."}
      - {name: called_pitches, data_type: integer, description: "Balls and called strikes that have a location."}
      - {name: called_strikes, data_type: integer, description: "Those of them called strikes."}
      - name: expected_strikes
        data_type: double
        description: "Strikes expected from each pitch's 25 nearest neighbours."
      - name: expected_strike_difference
        data_type: double
        description: "Called minus expected strikes; higher is better."
      - name: extra_strikes
        data_type: double
        description: "Strikes he added, net of umpires, pitchers and batters and shrunk for sample size; higher is better."
      - name: framing_runs
        data_type: double
        description: "`extra_strikes` in runs saved against an average catcher; higher is better."
      - name: framing_runs_sd
        data_type: double
        description: "Standard deviation of `framing_runs`, in runs. 1.645 of these either side make a 90% interval."
      - name: framing_runs_per_1000
        data_type: double
        description: "Framing runs per 1,000 called pitches; higher is better."
      - {name: edge_pitches, data_type: integer, description: "Called pitches in the shadow zone."}
      - name: edge_extra_strikes_per_100
        data_type: double
        description: "Strikes beyond an average catcher's per 100 of `edge_pitches`, not shrunk; higher is better."
      - {name: top_edge_pitches, data_type: integer, description: "Called pitches on the top edge."}
      - name: top_edge_extra_strikes
        data_type: double
        description: "Strikes beyond an average catcher's on the top edge, not shrunk; higher is better."
      - {name: bottom_edge_pitches, data_type: integer, description: "Called pitches on the bottom edge."}
      - name: bottom_edge_extra_strikes
        data_type: double
        description: "Strikes beyond an average catcher's on the bottom edge, not shrunk; higher is better."
      - {name: inside_edge_pitches, data_type: integer, description: "Called pitches on the inside edge."}
      - name: inside_edge_extra_strikes
        data_type: double
        description: "Strikes beyond an average catcher's on the inside edge, not shrunk; higher is better."
      - {name: outside_edge_pitches, data_type: integer, description: "Called pitches on the outside edge."}
      - name: outside_edge_extra_strikes
        data_type: double
        description: "Strikes beyond an average catcher's on the outside edge, not shrunk; higher is better."
      - name: has_final_calls
        data_type: boolean
        description: "True when some calls are final ones, after challenges that the lake does not hold, and not the umpire's own."
      - name: is_qualified
        data_type: boolean
        description: "True with a quarter of the called pitches of the season's busiest catcher."
      - name: expected_strike_difference_percentile
        data_type: integer
        description: "Rank per called pitch among qualified catchers, 0 to 100; higher is better."
      - name: framing_runs_percentile
        data_type: integer
        description: "Rank per called pitch among qualified catchers, 0 to 100; higher is better."
      - {name: plate_appearances, data_type: integer, description: '{{ doc("plate_appearances") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: batting_average, data_type: double, description: '{{ doc("batting_average") }}'}
      - {name: on_base_percentage, data_type: double, description: '{{ doc("on_base_percentage") }}'}
      - {name: slugging_percentage, data_type: double, description: '{{ doc("slugging_percentage") }}'}
      - {name: woba, data_type: double, description: "Weighted on-base average; higher is better."}
      - name: qc_plus
        data_type: double
        description: "Mean QC+ of his balls, 100 average; higher is better. Single balls have an SD of 30, and players far less."
      - name: expected_execution_score_flat
        data_type: double
        description: '{{ doc("expected_execution_score_flat") }}'
