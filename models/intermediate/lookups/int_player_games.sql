{{ config(materialized='incremental') }}

-- A resumed game keeps the date it began, so one who was traded in between seems to visit his new club for a day.
with starts as (
    select * from {{ ref('int_play_starts') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
),

appearances as (
    select
        game_pk,
        at_bat_number,
        unnest([batter_id, pitcher_id, catcher_id]) as player_id,
        unnest([is_bottom, not is_bottom, not is_bottom]) as is_home
    from starts
),

club_games as (
    select
        games.season,
        games.game_date,
        game_pk,
        appearances.player_id,
        appearances.is_home,
        if(appearances.is_home, games.home_team, games.away_team) as team,
        min(appearances.at_bat_number) as at_bat_number
    from appearances
    inner join games using (game_pk)
    where appearances.player_id is not null
    group by all
),

compared as (
    select
        *,
        lead(game_date) over (partition by season, player_id, team order by game_date, game_pk) as next_date_with_club,
        max(game_date) over (partition by season, player_id) as last_date,
        min(game_date) over (partition by season, player_id, team) = game_date as is_club_debut,
        lag(game_pk) over his_season = game_pk as has_changed_sides,
        lag(team) over his_season != team and lag(team) over his_season = lead(team) over his_season as is_visit
    from club_games
    window his_season as (partition by season, player_id order by game_date, game_pk, at_bat_number)
)

select
    season,
    game_pk,
    player_id,
    is_home,
    team,
    coalesce(has_changed_sides or is_visit and is_club_debut and next_date_with_club is not null, false) as is_resumed,
    if(is_resumed, coalesce(next_date_with_club, last_date), game_date) as stint_date
from compared
