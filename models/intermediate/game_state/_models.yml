models:
  - name: int_at_bat_gaps
    description: One row per run of at-bat numbers that have no rows, with the state after it and what could explain it.
  - name: int_batter_turns
    description: >
      One row per at-bat number and pitcher: how many times he has been through the order, counting nine batters a turn.
  - name: int_challenges
    description: One row per ball-strike challenge.
  - name: int_game_results
    description: "One row per game: how it ended, from the schedule or else from rows that show it."
  - name: int_games
    description: "One row per game with pitches: its rules and context, and how its rows end."
  - name: int_half_innings
    description: One row per half-inning.
  - name: int_pitches
    description: One row per pitch thrown, with its game state and its result.
  - name: int_plate_appearances
    description: >
      One row per completed plate appearance, with its wOBA terms and the players whom the scoring rules charge.
  - name: int_play_starts
    description: The state before every play, with the events that Savant left blank or left out put back.
  - name: int_plays
    description: One row per change of state, with its start and end.
  - name: int_runs_charged
    description: One row per run, with the pitcher whom scoring rule 9.16 charges.
  - name: int_state_rows
    description: >
      The rows after which something changes: each at-bat's last, and any before a steal, a run or a substitution.
