with games as (
    select * from {{ ref('int_games') }}
),

half_innings as (
    select * from {{ ref('int_half_innings') }}
),

last_halves as (
    select
        *,
        if(is_bottom, final_batting_score, fielding_score) as home_score,
        if(is_bottom, fielding_score, final_batting_score) as away_score,
        count(*) filter (where is_complete) over whole_game = 2 * inning - 1 + is_bottom::integer as has_every_half,
        sum(runs_scored) over whole_game as runs_in_plays
    from half_innings
    window whole_game as (partition by game_pk)
    qualify row_number() over (partition by game_pk order by inning desc, is_bottom desc) = 1
),

scored as (
    select
        games.*,
        last_halves.has_every_half,
        last_halves.runs_in_plays,
        last_halves.is_finished and last_halves.inning >= games.scheduled_innings
        and (
            last_halves.home_score > last_halves.away_score
            or last_halves.is_bottom and last_halves.home_score < last_halves.away_score
        ) as is_decided,
        coalesce(games.official_home_score, if(is_decided, last_halves.home_score, null)) as home_score,
        coalesce(games.official_away_score, if(is_decided, last_halves.away_score, null)) as away_score
    from games
    left join last_halves using (game_pk)
)

select
    game_pk,
    season,
    game_date,
    game_type,
    home_team,
    away_team,
    home_score,
    away_score,
    case when home_score > away_score then home_team when home_score < away_score then away_team end as winner,
    innings,
    scheduled_innings,
    rule_set,
    coalesce(has_every_half and is_decided and runs_in_plays = home_score + away_score, false) as is_complete,
    venue_id,
    venue_name,
    day_night,
    temp_f::integer as temp_f,
    is_dome,
    umpire_id,
    umpire_name,
    has_challenge_feed,
    is_simulated
from scored
order by game_date, game_pk
