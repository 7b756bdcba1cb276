models:
  - name: games
    description: >
      One row per game with pitches in the lake.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk]}}
      - accepted_values:
          arguments: {column_name: rule_set, values: [nine_innings, nine_innings_automatic_runner, seven_innings_automatic_runner]}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: home_team, data_type: varchar, description: "Code of the home club."}
      - {name: away_team, data_type: varchar, description: "Code of the visiting club."}
      - name: home_score
        data_type: integer
        description: "The home club's final runs. NULL when neither the schedule nor the rows show how the game ended."
      - {name: away_score, data_type: integer, description: "The visiting club's final runs, NULL likewise."}
      - {name: winner, data_type: varchar, description: "Code of the winning club."}
      - {name: undecided_reason, data_type: varchar, description: "Why `winner` is NULL."}
      - {name: innings, data_type: integer, description: "The last inning with a pitch."}
      - {name: scheduled_innings, data_type: integer, description: "9, or 7 in the doubleheaders of 2020 and 2021."}
      - {name: rule_set, data_type: varchar, description: '{{ doc("rule_set") }}'}
      - name: is_complete
        data_type: boolean
        description: "True when the files hold every play from the first pitch to a regular ending."
      - {name: venue_id, data_type: integer, description: "MLB's id of the park."}
      - {name: venue_name, data_type: varchar, description: "Name of the park."}
      - {name: day_night, data_type: varchar, description: "day or night."}
      - {name: temp_f, data_type: integer, description: "Temperature at first pitch, in degrees Fahrenheit."}
      - {name: is_dome, data_type: boolean, description: "True under a dome or a closed roof."}
      - {name: umpire_id, data_type: integer, description: '{{ doc("umpire_id") }}'}
      - {name: umpire_name, data_type: varchar, description: '{{ doc("umpire_name") }}'}
      - name: has_challenge_feed
        data_type: boolean
        description: "True when the game's play-by-play was read for ball-strike challenges."
      - name: is_simulated
        data_type: boolean
        description: "True for an invented game, which says nothing about real baseball."
