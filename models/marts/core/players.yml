models:
  - name: players
    description: >
      One row per batter, pitcher or catcher in the loaded games. Without a players file, only names are known.
    data_tests:
      - primary_key: {arguments: {columns: [player_id]}}
    columns:
      - {name: player_id, data_type: integer, description: '{{ doc("player_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: birth_date, data_type: date, description: "Date of birth."}
      - {name: height_in, data_type: integer, description: "Height, in inches."}
      - {name: bats, data_type: varchar, description: "L, R, or S for a switch hitter."}
      - {name: throws, data_type: varchar, description: "L or R."}
      - {name: primary_position, data_type: varchar, description: "Usual position, like P or SS."}
      - {name: fangraphs_id, data_type: varchar, description: "FanGraphs' id of the player."}
      - {name: bbref_id, data_type: varchar, description: "Baseball-Reference's id of the player."}
