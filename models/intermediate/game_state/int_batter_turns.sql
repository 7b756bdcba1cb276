{{ config(materialized='incremental') }}

-- They can be counted only where the files hold his entry and every batter since. Elsewhere Savant's own count serves.
with starts as (
    select * from {{ ref('int_play_starts') }}
    where {{ in_stale_seasons() }}
),

plays as (
    select * from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

endings as (
    select
        game_pk,
        at_bat_number,
        max(end_outs) as end_outs,
        max(batting_score + runs) as end_score
    from plays
    group by all
),

turns as (
    select
        starts.season,
        game_pk,
        at_bat_number,
        pitcher_id,
        is_bottom,
        inning,
        min(pitch_number) as pitch_number,
        min(batting_score) as batting_score,
        max(outs) = 0 and coalesce(max(base_code) in (0, if(inning > min(games.scheduled_innings), 2, 0)), true)
            as could_open_inning,
        max(recorded_times_through_order) as recorded_times_through_order,
        bool_and(games.has_whole_at_bats) as has_whole_at_bats,
        bool_and(games.has_every_at_bat) as has_every_at_bat
    from starts
    inner join games using (game_pk)
    group by starts.season, game_pk, at_bat_number, pitcher_id, is_bottom, inning
),

followed as (
    select
        *,
        lag(struct_pack(at_bat_number, inning, end_outs, end_score))
            over (partition by game_pk, is_bottom order by at_bat_number, pitch_number) as previous
    from turns
    left join endings using (game_pk, at_bat_number)
),

linked as (
    select
        *,
        has_every_at_bat or has_whole_at_bats and case
            when previous is null then inning = 1 and could_open_inning and batting_score = 0
            when previous.inning = inning then at_bat_number - previous.at_bat_number <= 1
            else previous.inning = inning - 1 and previous.end_outs = 3
                and could_open_inning and batting_score = previous.end_score
        end as follows_on
    from followed
)

select
    season,
    game_pk,
    at_bat_number,
    pitcher_id,
    bool_and(follows_on is true) over outing as is_held_since_entry,
    if(is_held_since_entry, (row_number() over outing - 1) // 9 + 1, recorded_times_through_order)::integer
        as times_through_order
from linked
window outing as (partition by game_pk, pitcher_id order by at_bat_number)
