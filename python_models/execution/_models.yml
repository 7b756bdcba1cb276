models:
  - name: fit_deserved_outcomes
    description: One row per fit of the model of the outcomes that a batter should get from a ball's speed and angle.
  - name: fit_deserved_transitions
    description: One row per fit of the model of where those deserved outcomes leave the inning.
  - name: fit_execution_transitions
    description: One row per fit of the model of where a ball leaves the inning, from its contact alone.
  - name: fit_placed_transitions
    description: One row per fit of the model of where a ball leaves the inning, given where it went.
  - name: fit_win_expectancy
    description: One row per fit of the model of the home club's chance of winning from a game state.
  - name: score_deserved_outcomes
    description: The outcomes that a batter should get from a ball's speed and angle.
  - name: score_deserved_transitions
    description: Where those deserved outcomes leave the inning.
  - name: score_execution_transitions
    description: Where a ball leaves the inning, from its contact alone.
  - name: score_placed_transitions
    description: Where a ball leaves the inning, given where it went.
  - name: score_win_expectancy
    description: The home club's chance of winning from a game state.
