models:
  - name: int_framing_calls
    description: One row per pitch that the umpire had to call, with its features and his call.
  - name: int_framing_effect_rows
    description: One row per judged call, with who was involved and what the pitch alone would have earned.
  - name: int_framing_effects
    description: >
      One row per judged call: what the catcher's and the umpire's fitted effects add to it, whichever way it was
      called.
  - name: int_framing_rows
    description: The calls that can be judged.
  - name: int_framing_zone_sizes
    description: >
      One row per season: the area of the league's called zone, and how fast it grows with an umpire's log odds.
