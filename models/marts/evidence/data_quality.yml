models:
  - name: data_quality
    description: >
      One row per season and kind of odd but real data. Such rows load and build; this counts them.
    data_tests:
      - primary_key: {arguments: {columns: [season, oddity]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - name: oddity
        data_type: varchar
        description: "What was found, such as unknown_pitch_type or count_past_full."
      - {name: unit, data_type: varchar, description: "What is counted: pitch, play or game."}
      - {name: found, data_type: integer, description: "How many were found."}
      - {name: out_of, data_type: integer, description: "How many there are in all."}
