models:
  - name: int_average_swing
    description: >
      What a leverage index of 1 is: the average stakes of a plate appearance in the games that win expectancy was
      fitted on, so that a new day leaves earlier leverage as it was.
  - name: int_chain_plays
    description: "The plays that the win-probability chain learns from: all of them, or it would lose the running game."
  - name: int_deserved_balls
    description: Tracked contact with the outcomes that its batter should get from it, wherever it went.
  - name: int_directed_balls
    description: Tracked contact whose direction is known too.
  - name: int_execution_scores
    description: One row per competitive plate appearance, with its actual, expected, placed and deserved scores.
  - name: int_game_states
    description: >
      Every state of a game in each season and under each set of rules, with three outs as the moment that a half-inning
      ends.
  - name: int_placed_balls
    description: Tracked contact with its flight and the contact model's out-of-fold probabilities.
  - name: int_play_stakes
    description: >
      One row per competitive play: its place in the win-expectancy table, its stakes and its change in win probability.
  - name: int_state_changes
    description: >
      One row per season, live game state and possible end of a plate appearance, with the batting team's gain.
  - name: int_state_stakes
    description: >
      One row per season and live game state: the mean and spread of what a plate appearance can do to the batting
      team's chances.
  - name: int_transition_balls
    description: >
      One row per competitive plate appearance that ended in contact with a measured speed and angle, in a known state.
  - name: int_transitions
    description: >
      One row per base-out state and way to end a plate appearance, with the runs that keep its runners conserved.
