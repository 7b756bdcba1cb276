models:
  - name: league_figures
    description: >
      One row per league average, spread or percentile cut point that a season is measured against, whether its own or
      its yardstick's. `what-if` reads it, and a reference set is made from it.
    data_tests:
      - primary_key: {arguments: {columns: [season, subject, segment, figure]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - name: subject
        data_type: varchar
        description: "A group of figures, like `pitch_grades`, or a percentile's table and column."
      - name: segment
        data_type: varchar
        description: >
          `all`, or a pitch type. For `run_expectancy`: outs, base code, balls and strikes. For `situations`: pitch
          category, pitcher's hand, batter's side, balls and strikes.
      - name: figure
        data_type: varchar
        description: "Its name, like `stuff_pro_mean`, or the percentile that starts at this cut point, like `090`."
      - {name: value, data_type: double, description: "A cut point is negated where less is better."}
