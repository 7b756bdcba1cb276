-- One row per player and regular season: his name, and his clubs in the order he played for them.
with starts as (
    select * from {{ ref('int_play_starts') }}
),

games as (
    select * from {{ ref('int_games') }}
    where game_type = 'R'
),

players as (
    select * from {{ ref('players') }}
),

appearances as (
    select distinct
        game_pk,
        unnest([batter_id, pitcher_id, catcher_id]) as player_id,
        unnest([is_bottom, not is_bottom, not is_bottom]) as is_home
    from starts
),

stints as (
    select
        games.season,
        appearances.player_id,
        if(appearances.is_home, games.home_team, games.away_team) as team,
        min(games.game_date) as first_date
    from appearances
    inner join games using (game_pk)
    group by all
)

select
    stints.season,
    player_id,
    players.name,
    string_agg(stints.team, '/' order by stints.first_date, stints.team) as teams
from stints
inner join players using (player_id)
group by all
