models:
  - name: execution_transitions
    description: >
      One row per tracked ball in play and end state that it could have led to, under the smooth model.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number, end_state]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: at_bat_number, data_type: integer, description: '{{ doc("at_bat_number") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: end_state, data_type: varchar, description: "The possible end, as outs-first-second-third-runs."}
      - {name: end_outs, data_type: integer, description: '{{ doc("end_outs") }}'}
      - {name: end_bases, data_type: varchar, description: '{{ doc("end_bases") }}'}
      - {name: runs, data_type: integer, description: '{{ doc("plate_appearances__runs") }}'}
      - {name: probability, data_type: float, description: "Its out-of-fold probability. A ball's add up to 1."}
