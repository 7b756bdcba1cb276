models:
  - name: fit_batter_projection
    description: One row per fit of the model of what one ball says of its batter.
  - name: fit_contact_outcomes
    description: One row per fit of the model of a ball in play's chance of each outcome, whoever hit it.
  - name: fit_contact_players
    description: One row per fit of the model of a ball in play's chances with its batter's and its pitcher's effects.
  - name: score_batter_levels
    description: A batter's level on contact, from his record.
  - name: score_batter_projection
    description: What one ball says of its batter.
  - name: score_contact_outcomes
    description: A ball in play's chance of each outcome, whoever hit it.
  - name: score_contact_players
    description: A ball in play's chances with its batter's and its pitcher's effects.
