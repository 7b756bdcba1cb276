unit_tests:
  - name: positions_are_read_however_they_are_written
    model: int_listed_positions
    given:
      - input: ref('positions')
        rows:
          - {label: P, is_pitcher: true}
          - {label: SP, is_pitcher: true}
          - {label: TWO WAY PLAYER, is_pitcher: true}
          - {label: DH, is_pitcher: false}
      - input: ref('int_players')
        format: csv
        rows: |
          player_id,primary_position
          1,p
          2,DH / SP
          3,Two-Way Player
          4,dh
          5,lanzador
    expect:
      format: csv
      rows: |
        player_id,is_pitcher
        1,true
        2,true
        3,true
        4,false

  - name: a_name_is_taken_only_from_a_search_by_player
    description: >
      Searches by park, by a park with an unusual name, by club, by pitcher, and by batter in the older and newer forms.
    model: int_player_names
    given:
      - {input: ref('stg_players'), rows: []}
      - input: ref('stg_pitches')
        format: csv
        rows: |
          game_pk,pitcher_id,batter_id,player_name,play_text
          1,1,11,Example Park,
          1,1,12,Example Park,
          2,2,13,The Sandlot,
          2,2,14,The Sandlot,
          3,3,15,The Sandlot,
          4,4,16,NYY,
          4,4,17,NYY,
          5,5,18,Ann Example,
          5,5,19,Ann Example,
          6,6,20,Bo Sample,
          7,7,20,Bo Sample,
          7,8,20,Bo Sample,
          8,9,21,"Park, Cy",Cy Park reaches.
          9,10,22,"Doe, Di",The call was overturned: Di Doe reaches.
    expect:
      rows:
        - {player_id: 5, name: Ann Example}
        - {player_id: 20, name: Bo Sample}
        - {player_id: 21, name: Cy Park}
        - {player_id: 22, name: Di Doe}

  - name: a_resumed_game_counts_toward_the_stint_that_it_was_finished_in
    description: >
      Game 2 was suspended, and resumed after players 1 and 2 had moved from AAA to BBB. Player 1 was in it for both.
      Player 3 really did go to BBB and come back.
    model: int_player_games
    given:
      - input: ref('int_games')
        format: csv
        rows: |
          game_pk,season,game_type,game_date,home_team,away_team
          1,2024,R,2024-06-25,BBB,AAA
          2,2024,R,2024-06-26,BBB,AAA
          3,2024,R,2024-06-28,BBB,AAA
          4,2024,R,2024-07-28,BBB,AAA
      - input: ref('int_play_starts')
        format: csv
        rows: |
          game_pk,at_bat_number,batter_id,is_bottom
          2,1,1,false
          2,9,1,true
          3,1,1,false
          4,9,1,true
          1,2,2,false
          2,8,2,true
          3,2,2,false
          4,8,2,true
          1,3,3,false
          2,7,3,true
          3,3,3,false
    expect:
      format: csv
      rows: |
        player_id,game_pk,team,stint_date
        1,2,AAA,2024-06-26
        1,2,BBB,2024-07-28
        1,3,AAA,2024-06-28
        1,4,BBB,2024-07-28
        2,1,AAA,2024-06-25
        2,2,BBB,2024-07-28
        2,3,AAA,2024-06-28
        2,4,BBB,2024-07-28
        3,1,AAA,2024-06-25
        3,2,BBB,2024-06-26
        3,3,AAA,2024-06-28
