unit_tests:
  - name: a_gap_could_be_a_walk_only_with_a_new_runner_on_first
    description: >
      Game 1: batter 12 is on first with no at-bat of his own. Game 2: an at-bat is missing, and nobody new is on.
      Game 3: batter 12 is on first with the other bases empty, and has no row anywhere. Game 4: a pickoff ends an inning.
    model: int_at_bat_gaps
    given:
      - input: ref('int_state_rows')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,is_bottom,outs,first_id,second_id,base_code,batter_id
          1,1,3,false,0,,,0,11
          1,3,2,false,0,12,11,3,13
          2,1,3,false,0,,,0,11
          2,3,2,false,1,11,,1,13
          3,1,3,false,0,,,0,11
          3,3,2,false,1,12,,1,13
          4,1,3,false,2,,,0,11
          4,3,2,true,0,,,0,21
    expect:
      format: csv
      rows: |
        game_pk,missing,could_be_walks,could_be_pickoff
        1,1,true,false
        2,1,false,false
        3,1,false,false
        4,1,false,true

  - name: missing_intentional_walks_are_put_back_only_in_a_game_that_is_otherwise_whole
    description: In each game batter 12 is on first with no at-bat of his own, and batter 13's walk has no event.
    model: int_play_starts
    given:
      - input: ref('int_games')
        format: csv
        rows: |
          game_pk,has_whole_at_bats,has_every_at_bat
          1,true,true
          2,true,false
          3,false,false
      - input: ref('int_at_bat_gaps')
        format: csv
        rows: |
          game_pk,at_bat_number,missing,first_id,second_id,could_be_walks
          1,3,1,12,11,true
          2,3,1,12,11,true
          3,3,1,12,11,true
      - input: ref('int_state_rows')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,base_code,batter_id,is_last_in_at_bat,play_text
          1,3,2,3,13,true,Ann Example intentionally walks Bo Sample.
          2,3,2,3,13,true,Ann Example intentionally walks Bo Sample.
          3,3,2,3,13,true,Ann Example intentionally walks Bo Sample.
    expect:
      format: csv
      rows: |
        game_pk,at_bat_number,batter_id,base_code,event
        1,2,12,2,intent_walk
        1,3,13,3,intent_walk
        2,3,13,3,intent_walk
        3,3,13,3,

  - name: runs_come_from_the_play_when_the_later_score_repeats_the_earlier
    description: Without its text, only the next row can tell what the last single did.
    model: int_play_starts
    given:
      - {input: ref('int_games'), rows: [{game_pk: 1, has_whole_at_bats: true, has_scores_after: false}]}
      - {input: ref('int_at_bat_gaps'), rows: []}
      - input: ref('int_state_rows')
        format: csv
        rows: |
          game_pk,at_bat_number,base_code,batting_score,batting_score_after,is_last_in_at_bat,recorded_event,play_text
          1,1,3,0,0,true,home_run,
          1,2,6,3,3,true,double,Al doubles.   Bo scores.    Cy scores.
          1,3,2,5,5,true,field_out,Di flies out.
          1,4,2,5,5,true,single,
    expect:
      rows:
        - {at_bat_number: 1, score_after: 3}
        - {at_bat_number: 2, score_after: 5}
        - {at_bat_number: 3, score_after: 5}
        - {at_bat_number: 4, score_after: null}

  - name: plays_start_and_end_where_they_should
    description: >
      Game 1: a walk, a steal, a triple followed by a balk, a single followed by a pickoff, and a walk-off.
      Game 2: one batter's rows, which do not show how his single ended.
    model: int_plays
    given:
      - input: ref('int_games')
        rows:
          - {game_pk: 1, scheduled_innings: 9, has_whole_at_bats: true}
          - {game_pk: 2, scheduled_innings: 9, has_whole_at_bats: true}
      - input: ref('events')
        format: csv
        rows: |
          event,outcome,outs_made,batter_base
          walk,walk,0,1
          single,single,0,1
          triple,triple,0,3
          home_run,home_run,0,4
      - input: ref('int_play_starts')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,inning,is_bottom,outs,base_code,batting_score,score_after,fielding_score,is_last_in_at_bat,event,event_source,play_text
          1,1,4,9,true,0,0,0,0,2,true,walk,recorded,Al walks.
          1,2,1,9,true,0,1,0,0,2,false,,,
          1,2,3,9,true,0,2,0,1,2,true,triple,recorded,Bo triples. Al scores.
          1,3,2,9,true,0,0,2,2,2,true,single,recorded,Cy singles.
          1,4,1,9,true,1,0,2,3,2,true,home_run,recorded,Di homers.
          2,3,1,1,false,2,0,0,0,0,true,single,recorded,Ed singles.
          2,20,1,3,false,0,0,0,0,0,true,walk,recorded,Ed walks.
    expect:
      format: csv
      rows: |
        game_pk,play_number,is_plate_appearance,outs,base_code,end_outs,end_base_code,runs,end_state_source,is_conserved
        1,1,true,0,0,0,1,0,observed,true
        1,2,false,0,1,0,2,0,observed,true
        1,3,true,0,2,0,4,1,rule,true
        1,4,false,0,4,0,0,1,observed,true
        1,5,true,0,0,0,1,0,rule,true
        1,6,false,0,1,1,0,0,observed,true
        1,7,true,1,0,1,0,1,walk_off,true
        2,1,true,2,0,,,0,,false
        2,2,true,0,0,0,1,0,rule,true

  - name: a_half_inning_with_rows_missing_is_not_complete
    model: int_half_innings
    given:
      - input: ref('int_plays')
        format: csv
        rows: |
          game_pk,play_number,at_bat_number,inning,is_bottom,scheduled_innings,outs,base_code,end_outs,end_base_code,batting_score,runs
          1,1,1,1,false,9,0,0,1,0,0,0
          1,2,2,1,false,9,1,0,2,0,0,0
          1,3,3,1,false,9,2,0,3,0,0,0
          1,4,5,1,true,9,1,0,2,0,0,0
          1,5,6,1,true,9,2,0,3,0,0,0
          1,6,7,2,false,9,0,0,1,0,0,0
          1,7,9,2,false,9,2,0,3,0,0,0
    expect:
      rows:
        - {inning: 1, is_bottom: false, is_complete: true}
        - {inning: 1, is_bottom: true, is_complete: false}
        - {inning: 2, is_bottom: false, is_complete: false}

  - name: liability_passes_on_a_force_out_but_not_on_a_caught_stealing
    description: >
      Pitcher 1 walks a batter and leaves. In game 1 the next batter forces that runner and scores on a home run, so
      pitcher 1 owes a run. In game 2 the runner is caught stealing, so he owes none.
    model: int_runs_charged
    given:
      - input: ref('int_plate_appearances')
        rows: []
      - input: ref('int_half_innings')
        format: csv
        rows: |
          season,game_pk,inning,is_bottom,pitchers,final_batting_score
          2024,1,1,false,2,2
          2024,2,1,false,2,2
      - input: ref('int_plays')
        format: sql
        rows: |
          select *, 2024 as season, 1 as inning, false as is_bottom, 0 as batting_score from (values
            (1, 1, 1, 11, true, false, 0, 1, 0, [], [11]),
            (1, 2, 2, 12, true, true, 1, 1, 0, [11], [12]),
            (1, 3, 2, 13, true, false, 1, 0, 2, [12], []),
            (2, 1, 1, 11, true, false, 0, 1, 0, [], [11]),
            (2, 2, 2, 12, false, false, 1, 0, 0, [11], []),
            (2, 3, 2, 12, true, false, 0, 1, 0, [], [12]),
            (2, 4, 2, 13, true, false, 1, 0, 2, [12], [])
          ) as plays (game_pk, play_number, pitcher_id, batter_id, is_plate_appearance, passes_liability, base_code,
            end_base_code, runs, runner_ids, next_runner_ids)
    expect:
      rows:
        - {game_pk: 1, charged_pitcher_id: 1}
        - {game_pk: 1, charged_pitcher_id: 2}
        - {game_pk: 2, charged_pitcher_id: 2}
        - {game_pk: 2, charged_pitcher_id: 2}

  - name: a_player_who_leaves_mid_count_can_own_the_result
    description: A pitcher leaves at 2-0 and at 2-2 before a walk; a batter leaves with two strikes before a strikeout.
    model: int_plate_appearances
    given:
      - input: ref('events')
        rows: []
      - input: ref('int_linear_weights')
        rows: [{season: 2024, walk_weight: 0.7}]
      - input: ref('int_state_rows')
        format: csv
        rows: |
          game_pk,at_bat_number,pitch_number,pitcher_id,batter_id,next_balls,next_strikes
          1,1,2,1,11,2,0
          1,1,4,2,11,,
          1,2,4,2,12,2,2
          1,2,6,3,12,,
          1,3,2,3,13,0,2
          1,3,3,3,14,,
      - input: ref('int_plays')
        format: csv
        rows: |
          game_pk,at_bat_number,season,is_plate_appearance,outcome,pitcher_id,batter_id
          1,1,2024,true,walk,2,11
          1,2,2024,true,walk,3,12
          1,3,2024,true,strikeout,3,14
    expect:
      rows:
        - {at_bat_number: 1, charged_pitcher_id: 1, charged_batter_id: 11, woba_value: 0.7}
        - {at_bat_number: 2, charged_pitcher_id: 3, charged_batter_id: 12, woba_value: 0.7}
        - {at_bat_number: 3, charged_pitcher_id: 3, charged_batter_id: 13, woba_value: 0}

  - name: a_fourth_ball_is_priced_as_a_third_and_a_foul_bunt_can_be_strike_three
    model: int_pitches
    given:
      - {input: ref('int_games'), rows: []}
      - {input: ref('int_plate_appearances'), rows: []}
      - {input: ref('int_batter_turns'), rows: []}
      - input: ref('run_values')
        rows: [{balls: 3, strikes: 0, event: ball, run_value: 0.1}, {balls: 0, strikes: 2, event: whiff, run_value: -0.2}]
      - input: ref('int_tracked_pitches')
        rows:
          - {pitch_number: 1, balls: 4, strikes: 0, description: ball, pitch_event: ball}
          - {pitch_number: 2, balls: 0, strikes: 2, description: foul_bunt, pitch_event: foul}
    expect:
      rows: [{pitch_number: 1, run_value: 0.1}, {pitch_number: 2, run_value: -0.2}]
