models:
  - name: run_expectancy
    description: >
      One row per season, base-out state and count: the runs that followed, in complete regular-season half-innings
      before the last scheduled inning. A season that cannot stand for the league has its yardstick's.
    data_tests:
      - primary_key: {arguments: {columns: [season, outs, bases, balls, strikes]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs") }}'}
      - {name: bases, data_type: varchar, description: '{{ doc("bases") }}'}
      - name: base_code
        data_type: integer
        description: "Occupied bases as a number: 1 for first, plus 2 for second, plus 4 for third."
      - {name: balls, data_type: integer, description: '{{ doc("balls") }}'}
      - {name: strikes, data_type: integer, description: '{{ doc("strikes") }}'}
      - {name: pitches, data_type: integer, description: "Pitches thrown in this state: the sample size."}
      - {name: expected_runs, data_type: double, description: "Average runs from here to the end of the half-inning."}
