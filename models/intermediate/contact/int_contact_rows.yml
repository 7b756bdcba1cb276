unit_tests:
  - name: a_game_without_a_venue_or_weather_has_its_home_clubs_last
    model: int_contact_rows
    given:
      - input: ref('int_pitches')
        rows:
          - {game_pk: 2, at_bat_number: 1, pitch_number: 1, game_type: D, contact_outcome: home_run}
          - {game_pk: 3, at_bat_number: 1, pitch_number: 1, game_type: R, contact_outcome: out}
      - input: ref('int_ball_flight')
        rows:
          - {game_pk: 2, at_bat_number: 1, pitch_number: 1}
          - {game_pk: 3, at_bat_number: 1, pitch_number: 1}
      - {input: ref('int_players'), rows: []}
      - input: ref('int_games')
        rows:
          - {game_pk: 1, season: 2024, game_date: 2024-09-01, game_type: R, home_team: NYM, venue_id: 11, temp_f: 60}
          - {game_pk: 3, season: 2024, game_date: 2024-09-20, game_type: R, home_team: ATL, venue_id: 22}
          - {game_pk: 2, season: 2024, game_date: 2024-10-08, game_type: D, home_team: NYM}
    expect:
      rows:
        - {game_pk: 2, park_id: 11, temp_f: 60, outcome: 4}
        - {game_pk: 3, park_id: 22, temp_f: null, outcome: 0}
