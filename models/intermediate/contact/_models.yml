models:
  - name: int_batter_contact_seasons
    description: >
      One row per batter and season: his balls in play, and how far each of their measures is above the league's.
  - name: int_batter_projection_rows
    description: One row per scored regular-season ball in play, with what it can say about its batter.
  - name: int_batter_records
    description: >
      One row per batter and season: each measure above the league, with two earlier seasons counting for less.
  - name: int_contact_player_rows
    description: One row per scored ball in play, with who was involved and what the contact alone would have earned.
  - name: int_contact_prices
    description: One row per scored ball in play, priced with its season's weights.
  - name: int_contact_rows
    description: One row per tracked ball in play, with its features and its outcome.
  - name: int_contact_values
    description: One row per scored ball in play, with its prices on the QC+ scale.
