with stint_games as (
    {{ with_stint_numbers(ref('int_batter_games'), 'batter_id') }}
),

players as (
    select * from {{ ref('players') }}
)

select
    stint_games.season,
    stint_games.batter_id,
    stint_games.stint,
    players.name,
    stint_games.team,
    min(stint_games.game_date) as first_date,
    max(stint_games.game_date) as last_date,
    {{ batting_line() }}
from stint_games
inner join players on stint_games.batter_id = players.player_id
group by all
order by all
