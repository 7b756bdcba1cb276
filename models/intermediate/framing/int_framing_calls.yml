unit_tests:
  - name: framing_judges_the_umpires_own_call
    model: int_framing_calls
    given:
      - input: ref('int_call_features')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,description
          1,1,1,called_strike
          1,2,1,ball
          1,3,1,called_strike
          1,4,1,ball
          1,5,1,foul
      - {input: ref('int_games'), rows: [{game_pk: 1}]}
      - input: ref('int_challenges')
        rows:
          - {game_pk: 1, at_bat_number: 1, pitch_number: 1, is_overturned: true}
          - {game_pk: 1, at_bat_number: 2, pitch_number: 1, is_overturned: true}
          - {game_pk: 1, at_bat_number: 3, pitch_number: 1, is_overturned: false}
    expect:
      rows:
        - {at_bat_number: 1, is_strike: false}
        - {at_bat_number: 2, is_strike: true}
        - {at_bat_number: 3, is_strike: true}
        - {at_bat_number: 4, is_strike: false}
