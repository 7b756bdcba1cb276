{{ config(materialized='incremental') }}

-- It is complete when its plays run without a gap from the opening state to its end.
with plays as (
    select * from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }}
),

linked as (
    select
        *,
        lag((end_outs, end_base_code, batting_score + runs, at_bat_number)) over half_inning as previous,
        case
            when previous is null then outs = 0 and (base_code = 0 or base_code = 2 and inning > scheduled_innings)
            else (previous[1], previous[2], previous[3]) = (outs, base_code, batting_score)
                and at_bat_number - previous[4] <= 1
        end as is_linked
    from plays
    window half_inning as (partition by game_pk, inning, is_bottom order by play_number)
)

select
    season,
    game_pk,
    inning,
    is_bottom,
    max(batting_score + runs) as final_batting_score,
    max(fielding_score) as fielding_score,
    sum(runs)::integer as runs_scored,
    count(distinct pitcher_id) as pitchers,
    bool_or(is_walk_off) as is_walk_off,
    coalesce(bool_or(end_outs = 3 or is_walk_off), false) as is_finished,
    is_finished and bool_and(coalesce(is_linked and end_outs is not null and linked.runs >= 0, false)) as is_complete,
    count(linked.runs) = count(*) as are_runs_known
from linked
group by all
