{{ config(materialized='incremental') }}

with starts as (
    select * from {{ ref('int_play_starts') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

turns as (
    select * exclude (season) from {{ ref('int_batter_turns') }}
    where {{ in_stale_seasons() }}
),

half_innings as (
    select * exclude (season, fielding_score) from {{ ref('int_half_innings') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

first_rows as (
    select
        game_pk,
        pitcher_id,
        unnest(arg_min(
            struct_pack(at_bat_number, pitch_number, inning, is_bottom, outs, base_code, batting_score, fielding_score),
            1000 * at_bat_number + pitch_number
        )) as first_row,
        bool_and(batting_score is not null and half_innings.are_runs_known is not false) as has_scores,
        bool_and(half_innings.pitchers = 1 or half_innings.runs_scored = 0 or base_code is not null) as has_runners,
        bool_and(half_innings.is_complete is true) as are_innings_complete
    from starts
    left join half_innings using (game_pk, inning, is_bottom)
    group by game_pk, pitcher_id
),

placed as (
    select
        first_rows.*,
        games.season,
        games.has_whole_at_bats,
        games.has_nearly_every_at_bat,
        turns.is_held_since_entry as is_entry_held,
        turns.times_through_order,
        row_number() over (partition by game_pk, is_bottom order by at_bat_number, pitch_number) > 1
            as follows_teammate,
        at_bat_number = min(at_bat_number) over (partition by game_pk, is_bottom, inning)
        and outs = 0 and (base_code = 0 or base_code = 2 and inning > games.scheduled_innings) as opens_inning
    from first_rows
    inner join games using (game_pk)
    inner join turns using (game_pk, at_bat_number, pitcher_id)
)

select
    season,
    game_pk,
    pitcher_id,
    not is_bottom as is_home,
    case
        when follows_teammate then 'reliever'
        when is_entry_held then 'starter'
        -- A starter must face three batters, and must have faced one for every out so far.
        when inning = 1 and outs + bit_count(base_code) + batting_score < 3 then 'starter'
        when 3 * (inning - 1) + outs >= 9 * times_through_order then 'reliever'
    end as role,
    if(is_entry_held, inning, null) as entry_inning,
    if(is_entry_held, outs, null) as entry_outs,
    if(is_entry_held, base_code, null) as entry_base_code,
    if(is_entry_held, fielding_score - batting_score, null) as entry_lead,
    if(is_entry_held, if(opens_inning, 0, bit_count(base_code)), null)::integer as inherited_runners,
    case
        when not has_scores then 'the files lack scores'
        when not has_whole_at_bats then 'the files hold only some pitches or results of the game'
        when not has_runners then 'the files have no runners'
        when not (has_nearly_every_at_bat or are_innings_complete) then 'the files hold only part of an inning of his'
    end as unknown_runs_reason,
    coalesce(unknown_runs_reason, if(is_entry_held, null, 'the files do not show when he came in')) as unknown_reason
from placed
