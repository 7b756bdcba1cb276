with pitcher_games as (
    select * from {{ ref('int_pitcher_games') }}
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
    pitcher_games.season,
    pitcher_games.pitcher_id,
    player_seasons.name,
    player_seasons.teams,
    {{ pitching_line() }},
    weights.is_provisional
from pitcher_games
inner join weights using (season)
inner join player_seasons
    on pitcher_games.season = player_seasons.season and pitcher_games.pitcher_id = player_seasons.player_id
group by all
order by all
