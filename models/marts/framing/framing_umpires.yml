models:
  - name: framing_umpires
    description: >
      One row per plate umpire and regular season. Empty without game context.
    config:
      meta:
        lower_is_better: [overturned_calls]
    data_tests:
      - primary_key: {arguments: {columns: [season, umpire_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: umpire_id, data_type: integer, description: '{{ doc("umpire_id") }}'}
      - {name: name, data_type: varchar, description: "The umpire's name."}
      - {name: games, data_type: integer, description: "Games behind the plate."}
      - {name: called_pitches, data_type: integer, description: '{{ doc("called_pitches") }}'}
      - name: accuracy
        data_type: double
        description: "Share of his calls that agree with the rule-book zone; higher is better."
      - name: expected_accuracy
        data_type: double
        description: "The share that an average umpire would get right on the same pitches."
      - name: accuracy_above_expected
        data_type: double
        description: "`accuracy` minus `expected_accuracy`; higher is better."
      - name: extra_strikes
        data_type: double
        description: >
          Strikes he added, net of catchers, pitchers and batters and shrunk for sample size; higher favours pitchers.
      - {name: extra_strikes_per_100, data_type: double, description: "`extra_strikes` per 100 called pitches."}
      - {name: runs_saved, data_type: double, description: "`extra_strikes` in runs; higher favours pitchers."}
      - name: observed_runs_saved
        data_type: double
        description: "The sum of `umpire_runs` over his calls, not shrunk; higher favours pitchers."
      - name: overturned_calls
        data_type: integer
        description: "His calls that a challenge is known to have reversed."
      - {name: has_final_calls, data_type: boolean, description: '{{ doc("has_final_calls") }}'}
      - name: zone_size_sq_in
        data_type: double
        description: >
          Area of his called zone for a batter of average height, in square inches; larger favours pitchers. NULL
          until the league's calls cover the whole zone.
      - name: is_qualified
        data_type: boolean
        description: "True with a quarter of the called pitches of the season's busiest umpire."
      - name: accuracy_percentile
        data_type: integer
        description: "Rank of `accuracy_above_expected` among qualified umpires, 0 to 100; higher is better."
