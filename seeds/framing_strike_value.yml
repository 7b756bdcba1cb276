seeds:
  - name: framing_strike_value
    description: >
      One row: the runs saved when a ball is called a strike. Editing it reprices framing runs and refits nothing.
    config:
      column_types: {runs_per_strike: double}
