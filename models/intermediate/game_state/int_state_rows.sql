{{ config(materialized='incremental') }}

with pitches as (
    select * from {{ ref('stg_pitches') }}
    where {{ in_stale_seasons() }}
),

compared as (
    select
        game_pk,
        at_bat_number,
        pitch_number,
        hash(outs, first_id, second_id, third_id, batting_score, batter_id, pitcher_id) as situation,
        lead(situation) over at_bat as next_situation,
        lead(balls) over at_bat as next_balls,
        lead(strikes) over at_bat as next_strikes,
        count(*) over (partition by game_pk, at_bat_number) as rows_in_at_bat
    from pitches
    window at_bat as (partition by game_pk, at_bat_number order by pitch_number)
),

changes as (
    select * from compared
    where situation is distinct from next_situation
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    pitches.season,
    pitches.game_date,
    pitches.game_type,
    pitches.is_simulated,
    pitches.home_team,
    pitches.away_team,
    pitches.inning,
    pitches.is_bottom,
    pitches.outs,
    pitches.first_id,
    pitches.second_id,
    pitches.third_id,
    pitches.base_code,
    pitches.batting_score,
    pitches.fielding_score,
    pitches.batting_score_after,
    pitches.recorded_times_through_order,
    pitches.pitcher_id,
    pitches.batter_id,
    pitches.catcher_id,
    pitches.pitcher_hand,
    pitches.batter_side,
    pitches.player_name,
    pitches.description,
    pitches.recorded_event,
    pitches.play_text,
    changes.next_balls,
    changes.next_strikes,
    changes.rows_in_at_bat,
    changes.next_situation is null as is_last_in_at_bat
from pitches
inner join changes using (game_pk, at_bat_number, pitch_number)
