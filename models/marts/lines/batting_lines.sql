with batter_games as (
    select * from {{ ref('int_batter_games') }}
    where game_type = 'R'
),

player_seasons as (
    select * from {{ ref('int_player_seasons') }}
),

weights as (
    select
        season,
        is_provisional
    from {{ ref('int_linear_weights') }}
)

select
    batter_games.season,
    batter_games.batter_id,
    player_seasons.name,
    player_seasons.teams,
    {{ batting_line() }},
    weights.is_provisional
from batter_games
inner join weights using (season)
inner join player_seasons
    on batter_games.season = player_seasons.season and batter_games.batter_id = player_seasons.player_id
group by all
order by all
