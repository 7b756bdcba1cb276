{{ config(materialized='incremental') }}

with games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

half_innings as (
    select * exclude (season) from {{ ref('int_half_innings') }}
    where {{ in_stale_seasons() }}
),

last_halves as (
    select
        *,
        if(is_bottom, final_batting_score, fielding_score) as home_score,
        if(is_bottom, fielding_score, final_batting_score) as away_score,
        bool_and(is_complete) over whole_game as are_halves_complete,
        sum(runs_scored) over whole_game as runs_in_plays,
        lag(2 * inning + is_bottom::integer) over (whole_game order by inning, is_bottom)
        = 2 * inning + is_bottom::integer - 1 as has_both_sides
    from half_innings
    window whole_game as (partition by game_pk)
    qualify row_number() over (partition by game_pk order by inning desc, is_bottom desc) = 1
),

scored as (
    select
        games.*,
        last_halves.are_halves_complete,
        last_halves.runs_in_plays,
        last_halves.is_finished and last_halves.inning >= games.scheduled_innings
        and (
            last_halves.home_score > last_halves.away_score
            or last_halves.is_bottom and last_halves.home_score < last_halves.away_score
        ) as has_regular_ending,
        -- One club's rows alone show only the games that ended while it batted, which are nearly all losses.
        has_regular_ending and last_halves.has_both_sides and games.has_whole_at_bats
        or games.is_shortened and games.has_every_at_bat as is_decided,
        coalesce(games.official_home_score, if(is_decided, last_halves.home_score, null)) as home_score,
        coalesce(games.official_away_score, if(is_decided, last_halves.away_score, null)) as away_score,
        if(games.has_nearly_every_at_bat, last_halves.home_score, null) as home_runs_so_far,
        if(games.has_nearly_every_at_bat, last_halves.away_score, null) as away_runs_so_far
    from games
    left join last_halves using (game_pk)
)

select
    *,
    case when home_score > away_score then home_team when home_score < away_score then away_team end as winner,
    case
        when winner is not null then null
        when home_score = away_score then 'it ended in a tie'
        when home_runs_so_far is not null then 'the rows stop before a regular ending, and the schedule is not loaded'
        else 'the files hold only part of the game, or no scores, and the schedule is not loaded'
    end as undecided_reason,
    coalesce(is_whole and are_halves_complete and has_regular_ending and runs_in_plays = home_score + away_score, false)
        as is_complete
from scored
