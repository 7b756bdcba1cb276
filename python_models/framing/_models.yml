models:
  - name: fit_framing_effects
    description: One row per fit of the model of what catcher, umpire, pitcher and batter add to a call.
  - name: fit_framing_neighbours
    description: One row per fit of the model of the strike rate of a call's nearest neighbours.
  - name: fit_framing_neutral
    description: One row per fit of the model of a call's chance of a strike, whoever is involved.
  - name: score_framing_effects
    description: What catcher, umpire, pitcher and batter add to a call.
  - name: score_framing_neighbours
    description: The strike rate of a call's nearest neighbours.
  - name: score_framing_neutral
    description: A call's chance of a strike, whoever is involved.
