unit_tests:
  - name: spin_is_recovered_from_the_trajectory
    description: >
      Trajectories worked forwards from 2,200 rpm of backspin, 900 of sidespin and 2,000 about an axis of 350 degrees,
      then one with no measured spin and one with more lift than any spin explains.
    model: int_pitch_spin
    given:
      - input: ref('int_pitches')
        format: csv
        rows: |
          pitch_number,game_type,vx0,vy0,vz0,ax,ay,az,release_extension,release_spin_rate,spin_axis
          1,R,0,-134.83472,1.7278,0,28,-10.00647,6.5,2000,195
          2,R,-2.12602,-125.24364,6.02531,11.35253,28,-32.174,6.5,1800,70
          3,R,0.58345,-115.72866,9.89152,-2.85171,28,-48.34685,6.5,2500,15
          4,R,0,-134.83472,1.7278,0,28,-10.00647,6.5,0,
          5,R,0,-134.83472,1.7278,0,28,20,6.5,2000,180
    expect:
      rows:
        - {pitch_number: 1, spin_efficiency: 1.1, axis_differential: 15}
        - {pitch_number: 2, spin_efficiency: 0.5, axis_differential: -20}
        - {pitch_number: 3, spin_efficiency: 0.8, axis_differential: 25}
        - {pitch_number: 4, spin_efficiency: null, axis_differential: null}
        - {pitch_number: 5, spin_efficiency: null, axis_differential: 0}

  - name: pitch_types_fall_into_categories_by_outing
    description: >
      Game 1 has a slow cutter. Game 2 has a tie that the season so far settles, whatever game 4 brings. Game 3 has
      no fastball and takes the season's. In game 4 a hard cutter is the primary fastball.
    model: int_outing_pitch_types
    given:
      - input: ref('int_pitch_spin')
        format: csv
        rows: |
          season,game_date,game_pk,pitcher_id,pitcher_hand,pitch_type,release_speed,pfx_x,pfx_z
          2024,2024-04-01,1,7,R,SI,95,0,1
          2024,2024-04-01,1,7,R,SI,95,0,1
          2024,2024-04-01,1,7,R,FF,95,0,1
          2024,2024-04-01,1,7,R,FC,92.5,0,1
          2024,2024-04-01,1,7,R,FO,84,0,1
          2024,2024-04-02,2,7,R,FF,93,0,1
          2024,2024-04-02,2,7,R,SI,92,0,1
          2024,2024-04-03,3,7,R,KN,75,0,1
          2024,2024-04-04,4,7,R,FF,95,0,1
          2024,2024-04-04,4,7,R,FF,95,0,1
          2024,2024-04-04,4,7,R,FC,93.5,0,1
          2024,2024-04-04,4,7,R,FC,93.5,0,1
          2024,2024-04-04,4,7,R,FC,93.5,0,1
      - input: ref('int_players')
        rows: []
      - {input: ref('int_listed_positions'), rows: []}
    expect:
      format: csv
      rows: |
        game_pk,pitch_type,pitch_category,is_hard_cutter,fastball_speed,is_position_player
        1,SI,primary_fastball,false,95,false
        1,FF,secondary_fastball,false,95,false
        1,FC,bendy,false,95,false
        1,FO,offspeed,false,95,false
        2,SI,primary_fastball,false,92,false
        2,FF,secondary_fastball,false,92,false
        3,KN,bendy,false,94,false
        4,FC,primary_fastball,true,93.5,false
        4,FF,secondary_fastball,false,93.5,false

  - name: position_players_are_known_by_listing_or_by_their_fastest_pitch
    description: Pitcher 5's curveballs are all that the files hold, and pitcher 6 is listed as one.
    model: int_outing_pitch_types
    given:
      - input: ref('int_pitch_spin')
        format: csv
        rows: |
          season,game_date,game_pk,pitcher_id,pitcher_hand,pitch_type,release_speed,pfx_x,pfx_z,has_whole_at_bats
          2024,2024-04-01,1,1,R,FA,88,0,1,true
          2024,2024-04-01,1,2,R,FA,66,0,1,true
          2024,2024-04-01,1,3,R,FF,97,0,1,true
          2024,2024-04-01,1,4,R,SI,83,0,1,true
          2024,2024-04-01,2,5,R,CU,63,0,1,false
          2024,2024-04-01,1,6,R,SI,79,0,1,true
      - {input: ref('int_players'), rows: []}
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

  - name: a_switch_pitchers_arms_are_apart_and_gaps_take_his_recent_values
    description: >
      Game 2 has no arm angle or spin. Its slider is new, so it takes his arm's angle and no other pitch's spin.
      Game 3 comes too late to count.
    model: int_outing_pitch_types
    given:
      - input: ref('int_pitch_spin')
        format: csv
        rows: |
          season,game_date,game_pk,pitcher_id,pitcher_hand,pitch_type,release_speed,pfx_x,pfx_z,arm_angle,release_spin_rate
          2024,2024-04-01,1,7,R,FF,95,-1,1,40,2400
          2024,2024-04-01,1,7,L,FF,88,1,1,10,2000
          2024,2024-04-02,2,7,R,FF,95,-1,1,,
          2024,2024-04-02,2,7,R,SL,85,1,0,,
          2024,2024-04-03,3,7,R,SL,85,1,0,60,2700
      - {input: ref('int_players'), rows: []}
      - {input: ref('int_listed_positions'), rows: []}
    expect:
      format: csv
      rows: |
        game_pk,pitcher_hand,pitch_type,fastball_speed,fastball_pfx_x,outing_arm_angle,outing_release_spin_rate
        1,R,FF,95,-1,40,2400
        1,L,FF,88,1,10,2000
        2,R,FF,95,-1,40,2400
        2,R,SL,95,-1,40,
        3,R,SL,95,-1,60,2700

  - name: a_batters_zone_comes_from_his_takes_on_earlier_days
    model: int_batter_zones
    given:
      - input: ref('int_pitches')
        format: csv
        rows: |
          season,game_date,game_type,batter_id,is_swing,sz_top,sz_bot
          2024,2024-04-01,R,1,false,3.5,1.5
          2024,2024-04-01,R,1,true,3.9,1.9
          2024,2024-04-02,R,1,false,3.0,1.0
          2024,2024-04-03,R,1,false,4.0,2.0
    expect:
      rows:
        - {game_date: 2024-04-01, zone_top: 3.35, zone_bottom: 1.6}
        - {game_date: 2024-04-02, zone_top: 3.5, zone_bottom: 1.5}
        - {game_date: 2024-04-03, zone_top: 3.25, zone_bottom: 1.25}

  - name: inputs_are_mirrored_and_ignore_a_pitchs_own_zone
    description: >
      The second pitch is the first with another zone, and bunted. The third is its mirror image, in the postseason.
      The fourth has no location.
    model: int_pitch_quality_rows
    overrides:
      vars: {train_through: 2024}
    given:
      - input: ref('int_pitch_spin')
        format: csv
        rows: |
          game_pk,pitch_number,season,game_date,is_training_game,pitcher_id,batter_id,pitch_type,pitcher_hand,batter_side,balls,strikes,release_speed,pfx_x,pfx_z,plate_x,plate_z,sz_top,sz_bot,pitch_event,is_bunt,is_pitchout
          1,1,2024,2024-04-01,true,7,9,SL,R,R,4,0,85,0.5,0,0.25,3,3.5,1.5,ball,false,false
          1,2,2024,2024-04-01,true,7,9,SL,R,R,4,0,85,0.5,0,0.25,3,2.9,1.1,foul,true,false
          1,3,2024,2024-04-01,false,7,9,SL,L,L,4,0,85,-0.5,0,-0.25,3,3.5,1.5,ball,false,false
          1,4,2024,2024-04-01,true,7,9,SL,R,R,0,0,85,0.5,0,,,3.5,1.5,ball,false,false
      - input: ref('int_outing_pitch_types')
        format: csv
        rows: |
          game_pk,pitcher_id,pitcher_hand,pitch_type,pitch_category,fastball_speed,is_position_player
          1,7,R,SL,bendy,95,false
          1,7,L,SL,bendy,95,false
      - input: ref('int_batter_zones')
        rows:
          - {season: 2024, batter_id: 9, game_date: 2024-04-01, zone_top: 3.5, zone_bottom: 1.5}
    expect:
      format: csv
      rows: |
        pitch_number,is_training,category,balls,speed_gap,horizontal_break,plate_side,plate_inside,height_in_zone,is_same_side
        1,true,3,3,-10,-0.5,-0.25,-0.25,0.5,true
        2,false,3,3,-10,-0.5,-0.25,-0.25,0.5,true
        3,false,3,3,-10,-0.5,-0.25,-0.25,0.5,true

  - name: probabilities_are_priced_by_count
    model: int_pitch_grades
    given:
      - input: ref('int_pitch_quality_rows')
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
    expect:
      format: csv
      rows: |
        season,pitcher_id,batters_faced,strikeouts,club_runs,league_ra9
        2023,7,32,0.25,-0.125,4
        2023,8,32,-0.25,0.125,4
        2024,7,32,0.125,0.125,4.5
        2024,8,32,-0.125,-0.125,4.5
