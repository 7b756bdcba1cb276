unit_tests:
  - name: inside_is_positive_for_either_batter_and_automatic_balls_are_no_pitches
    model: int_tracked_pitches
    given:
      - {input: ref('stock_contact'), rows: []}
      - input: ref('pitch_descriptions')
        rows: [{description: ball, pitch_event: ball, is_pitch: true}, {description: automatic_ball, is_pitch: false}]
      - input: ref('stg_pitches')
        format: csv
        rows: |
          pitch_number,season,description,balls,strikes,batter_side,recorded_plate_x,recorded_plate_z,sz_bot,sz_top
          1,2024,ball,3,0,R,-2.125,3.5,1.5,3.5
          2,2024,ball,4,0,L,-2.125,1.5,1.5,3.5
          3,2024,automatic_ball,3,0,L,,,,
    expect:
      rows:
        - {pitch_number: 1, plate_x_norm: 3, plate_z_norm: 1, attack_zone: waste}
        - {pitch_number: 2, plate_x_norm: -3, plate_z_norm: -1, attack_zone: waste}

  - name: stock_speeds_and_angles_are_not_measurements
    description: The second ball is the first as older downloads round it. The others were measured.
    model: int_tracked_pitches
    given:
      - {input: ref('pitch_descriptions'), rows: []}
      - {input: ref('stock_contact'), rows: [{launch_speed: 82.9, launch_angle: -21, bb_type: ground_ball}]}
      - input: ref('stg_pitches')
        format: csv
        rows: |
          pitch_number,season,launch_speed,launch_angle,bb_type
          1,2017,82.9,-21,ground_ball
          2,2017,82.9,-20.699,ground_ball
          3,2017,83,-21,ground_ball
          4,2021,82.9,-21,ground_ball
    expect:
      format: csv
      rows: |
        pitch_number,launch_speed,has_stock_contact
        1,,true
        2,,true
        3,83,false
        4,82.9,false

  - name: spin_is_recovered_from_the_trajectory
    description: >
      Trajectories worked forwards from 2,200 rpm of backspin, 900 of sidespin and 2,000 about an axis of 350 degrees,
      then one with no measured spin and one with more lift than any spin explains.
    model: int_pitch_spin
    given:
      - input: ref('int_tracked_pitches')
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
      - input: ref('stg_players')
        rows: []
    expect:
      format: csv
      rows: |
        game_pk,pitch_type,pitch_category,is_hard_cutter,fastball_speed
        1,SI,primary_fastball,false,95
        1,FF,secondary_fastball,false,95
        1,FC,bendy,false,95
        1,FO,offspeed,false,95
        2,SI,primary_fastball,false,92
        2,FF,secondary_fastball,false,92
        3,KN,bendy,false,94
        4,FC,primary_fastball,true,93.5
        4,FF,secondary_fastball,false,93.5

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
      - {input: ref('stg_players'), rows: []}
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
      - input: ref('int_tracked_pitches')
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
      The second pitch is the first with another zone. The third is its mirror image.
      The fourth has no location.
    model: int_pitch_features
    given:
      - input: ref('int_pitch_spin')
        format: csv
        rows: |
          game_pk,pitch_number,season,game_date,pitcher_id,batter_id,pitch_type,pitcher_hand,batter_side,balls,strikes,release_speed,pfx_x,pfx_z,plate_x,plate_z,sz_top,sz_bot,pitch_event,is_bunt,is_pitchout
          1,1,2024,2024-04-01,7,9,SL,R,R,4,0,85,0.5,0,0.25,3,3.5,1.5,ball,false,false
          1,2,2024,2024-04-01,7,9,SL,R,R,4,0,85,0.5,0,0.25,3,2.9,1.1,foul,true,false
          1,3,2024,2024-04-01,7,9,SL,L,L,4,0,85,-0.5,0,-0.25,3,3.5,1.5,ball,false,false
          1,4,2024,2024-04-01,7,9,SL,R,R,0,0,85,0.5,0,,,3.5,1.5,ball,false,false
      - input: ref('int_outing_pitch_types')
        format: csv
        rows: |
          game_pk,pitcher_id,pitcher_hand,pitch_type,pitch_category,fastball_speed
          1,7,R,SL,bendy,95
          1,7,L,SL,bendy,95
      - input: ref('int_batter_zones')
        rows:
          - {season: 2024, batter_id: 9, game_date: 2024-04-01, zone_top: 3.5, zone_bottom: 1.5}
    expect:
      format: csv
      rows: |
        pitch_number,category,balls,speed_gap,horizontal_break,plate_side,plate_inside,height_in_zone,is_same_side
        1,3,3,-10,-0.5,-0.25,-0.25,0.5,true
        2,3,3,-10,-0.5,-0.25,-0.25,0.5,true
        3,3,3,-10,-0.5,-0.25,-0.25,0.5,true

  - name: a_game_without_a_venue_or_weather_has_its_home_clubs_last_or_its_usual_park
    model: int_parks
    given:
      - input: ref('stg_pitches')
        format: csv
        rows: |
          game_pk,season,game_date,game_type,home_team
          1,2024,2024-09-01,R,NYM
          2,2024,2024-10-08,D,NYM
          3,2024,2024-09-20,R,OAK
          4,2025,2025-09-20,R,ATH
      - {input: ref('stg_games'), rows: [{game_pk: 1, venue_id: 11, temp_f: 60}]}
      - {input: ref('int_club_codes'), rows: [{code: OAK, team: ATH}, {code: ATH, team: ATH}]}
      - {input: ref('home_parks'), rows: [{team: ATH, first_season: 2008, last_season: 2024, venue_id: 10}]}
    expect:
      rows:
        - {game_pk: 1, park_id: 11, temp_f: 60}
        - {game_pk: 2, park_id: 11, temp_f: 60}
        - {game_pk: 3, park_id: 10, temp_f: null}
        - {game_pk: 4, park_id: -119301123, temp_f: null}

  - name: a_call_on_the_shadow_of_the_zone_names_its_edge
    model: int_call_features
    given:
      - input: ref('int_tracked_pitches')
        format: csv
        rows: |
          at_bat_number,game_type,balls,strikes,attack_zone,plate_x,plate_x_norm,plate_z,plate_z_norm,sz_bot,sz_top
          1,R,0,2,shadow,0.8,-1.13,2.5,0,1.5,3.5
          2,R,3,1,shadow,0.1,0.14,1.45,-1.05,1.5,3.5
          3,R,3,2,heart,0,0,2.5,0,1.5,3.5
          4,R,0,0,,,,,,,
          5,S,0,0,heart,0,0,2.5,0,1.5,3.5
      - {input: ref('stg_players'), rows: []}
    expect:
      rows:
        - {at_bat_number: 1, count_group: 1, zone_edge: outside, is_located: true}
        - {at_bat_number: 2, count_group: 2, zone_edge: bottom, is_located: true}
        - {at_bat_number: 3, count_group: 0, zone_edge: null, is_located: true}
        - {at_bat_number: 4, count_group: 0, zone_edge: null, is_located: false}
