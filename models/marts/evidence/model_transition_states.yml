models:
  - name: model_transition_states
    description: >
      One row per base-out state: how much of the outcome each transition model explains, on balls it never saw.
    data_tests:
      - primary_key: {arguments: {columns: [start_state]}}
    columns:
      - {name: start_state, data_type: varchar, description: '{{ doc("start_state") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs") }}'}
      - {name: bases, data_type: varchar, description: '{{ doc("bases") }}'}
      - {name: batted_balls, data_type: integer, description: "Regular-season balls in play from this state."}
      - name: d2
        data_type: double
        description: "Share of a constant model's log loss that the smooth model removes."
      - {name: placed_d2, data_type: double, description: "The same for the sharp model; higher is sharper."}
