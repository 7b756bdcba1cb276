unit_tests:
  - name: position_players_are_known_by_listing_or_by_their_fastest_pitch
    description: Pitcher 5's curveballs are all that the files hold, and pitcher 6 is listed as one.
    model: int_outing_flags
    given:
      - input: ref('int_outing_pitch_types')
        format: csv
        rows: |
          season,game_pk,pitcher_id,pitcher_hand,pitch_type,lowest_speed,top_speed
          2024,1,1,R,FA,88,88
          2024,1,2,R,FA,66,66
          2024,1,3,R,FF,97,97
          2024,1,4,R,SI,83,83
          2024,2,5,R,CU,63,63
          2024,1,6,R,SI,79,79
      - input: ref('int_games')
        rows: [{season: 2024, game_pk: 1, has_whole_at_bats: true}, {season: 2024, game_pk: 2, has_whole_at_bats: false}]
      - input: ref('int_listed_positions')
        rows: [{player_id: 1, is_pitcher: false}, {player_id: 6, is_pitcher: true}]
    expect:
      format: csv
      rows: |
        pitcher_id,is_position_player
        1,true
        2,true
        3,false
        4,false
        5,false
        6,false

  - name: bunts_the_postseason_and_held_out_seasons_train_nothing
    model: int_pitch_quality_rows
    overrides:
      vars: {train_through: 2024}
    given:
      - input: ref('int_pitch_features')
        format: csv
        rows: |
          season,game_pk,pitch_number,pitcher_id,is_left_handed,pitch_event,is_bunt,is_pitchout
          2024,1,1,7,false,0,false,false
          2024,1,2,7,false,4,true,false
          2024,2,3,7,false,0,false,false
          2025,3,4,7,false,0,false,false
      - input: ref('int_outing_flags')
        format: csv
        rows: |
          season,game_pk,pitcher_id,is_left_handed,is_training_game,is_position_player
          2024,1,7,false,true,false
          2024,2,7,false,false,false
          2025,3,7,false,true,false
    expect:
      rows:
        - {pitch_number: 1, is_training: true}
        - {pitch_number: 2, is_training: false}
        - {pitch_number: 3, is_training: false}
        - {pitch_number: 4, is_training: false}

  - name: probabilities_are_priced_by_count
    model: int_pitch_grades
    given:
      - input: ref('int_pitch_features')
        format: csv
        rows: |
          season,game_pk,at_bat_number,pitch_number,category,balls,strikes
          2024,1,1,1,2,0,2
          2024,1,1,2,0,0,2
      - input: ref('score_pitch_events')
        format: csv
        rows: |
          season,game_pk,at_bat_number,pitch_number,ball_prob,called_strike_prob,hit_by_pitch_prob,whiff_prob,foul_prob,in_play_prob,stuff_ball_prob,stuff_called_strike_prob,stuff_hit_by_pitch_prob,stuff_whiff_prob,stuff_foul_prob,stuff_in_play_prob
          2024,1,1,1,0.25,0.125,0.125,0.25,0.125,0.125,0,0,0,0.5,0,0.5
      - input: ref('score_pitch_values')
        rows:
          - {season: 2024, game_pk: 1, at_bat_number: 1, pitch_number: 1, in_play_value: 0.375, stuff_in_play_value: -0.25}
      - input: ref('int_pitch_event_values')
        format: csv
        rows: |
          balls,strikes,ball_value,called_strike_value,hit_by_pitch_value,whiff_value,foul_value,in_play_offset
          0,0,1,1,1,1,1,1
          0,2,0.125,-0.25,0.5,-0.25,0,0.125
    expect:
      rows:
        - {pitch_number: 1, pitch_category: offspeed, stuff_pro: -18.75, pitch_pro: 6.25, location_pro: 25}
        - {pitch_number: 2, pitch_category: primary_fastball, stuff_pro: null, pitch_pro: null, location_pro: null}

  - name: a_record_weighs_earlier_seasons_and_never_later_ones
    description: In 2025 there is only one pitcher's export, which shows neither his club's runs nor all of his own.
    model: int_pitcher_records
    given:
      - input: ref('int_pitcher_projection_rows')
        format: csv
        rows: |
          season,game_pk,day,pitcher_id,club,batters_faced,outs,strikeouts,runs
          2023,1,100,7,1,32,27,16,0
          2023,1,100,8,2,32,27,0,8
          2024,2,100,7,2,16,12,4,4
          2024,2,100,8,1,16,12,4,0
          2025,3,100,9,1,16,12,8,0
          2025,4,105,9,1,16,12,8,
      - input: ref('int_league_pitchers')
        format: csv
        rows: |
          season,strikeouts,runs,ra9
          2023,0.25,0.125,4
          2024,0.25,0.125,4.5
          2025,0.25,0.125,4.5
      - input: ref('int_yardsticks')
        rows: [{season: 2023, source: lake}, {season: 2024, source: lake}, {season: 2025, source: earlier season}]
    expect:
      format: csv
      rows: |
        season,pitcher_id,batters_faced,strikeouts,runs,club_runs,league_ra9
        2023,7,32,0.25,-0.125,-0.125,4
        2023,8,32,-0.25,0.125,0.125,4
        2024,7,32,0.125,0,0.125,4.5
        2024,8,32,-0.125,0,-0.125,4.5
        2025,9,32,0.25,0,0,4.5
