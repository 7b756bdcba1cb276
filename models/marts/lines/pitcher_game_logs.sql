with pitcher_games as (
    select * from {{ ref('int_pitcher_games') }}
),

players as (
    select * from {{ ref('players') }}
)

select
    pitcher_games.pitcher_id,
    players.name,
    pitcher_games.* exclude (pitcher_id, entry_base_code, fip_constant),
    pitcher_games.outs / 3 as innings,
    {{ bases_label('pitcher_games.entry_base_code') }} as entry_bases
from pitcher_games
inner join players on pitcher_games.pitcher_id = players.player_id
order by pitcher_games.game_date, pitcher_games.game_pk, pitcher_games.pitcher_id
