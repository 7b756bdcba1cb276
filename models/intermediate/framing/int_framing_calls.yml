unit_tests:
  - name: framing_judges_the_umpires_own_call_and_names_the_edge
    model: int_framing_calls
    given:
      - input: ref('int_pitches')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,game_type,description,balls,strikes,attack_zone,plate_x,plate_x_norm,plate_z,plate_z_norm,sz_bot,sz_top
          1,1,1,R,called_strike,0,2,shadow,0.8,-1.13,2.5,0,1.5,3.5
          1,2,1,R,ball,3,1,shadow,0.1,0.14,1.45,-1.05,1.5,3.5
          1,3,1,R,called_strike,3,2,heart,0,0,2.5,0,1.5,3.5
          1,4,1,R,ball,0,0,,,,,,,
          1,5,1,R,foul,0,0,heart,0,0,2.5,0,1.5,3.5
          2,1,1,S,ball,0,0,heart,0,0,2.5,0,1.5,3.5
      - input: ref('int_challenges')
        rows:
          - {game_pk: 1, at_bat_number: 1, pitch_number: 1, is_overturned: true}
          - {game_pk: 1, at_bat_number: 2, pitch_number: 1, is_overturned: true}
          - {game_pk: 1, at_bat_number: 3, pitch_number: 1, is_overturned: false}
      - input: ref('int_players')
        rows: []
    expect:
      rows:
        - {at_bat_number: 1, is_strike: false, count_group: 1, zone_edge: outside, is_located: true}
        - {at_bat_number: 2, is_strike: true, count_group: 2, zone_edge: bottom, is_located: true}
        - {at_bat_number: 3, is_strike: true, count_group: 0, zone_edge: null, is_located: true}
        - {at_bat_number: 4, is_strike: false, count_group: 0, zone_edge: null, is_located: false}
