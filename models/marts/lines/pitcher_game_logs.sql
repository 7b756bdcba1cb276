{{ config(materialized='incremental') }}

with pitcher_games as (
    select * from {{ ref('int_pitcher_games') }}
    where {{ in_stale_seasons() }}
),

players as (
    select * from {{ ref('int_players') }}
),

entries as (
    select
        game_pk,
        pitcher_id,
        arg_min_null(leverage_index, play_number) as entry_leverage
    from {{ ref('win_probability_plays') }}
    where {{ in_stale_seasons() }}
    group by all
)

select
    pitcher_games.pitcher_id,
    players.name,
    pitcher_games.* exclude (pitcher_id, entry_base_code, fip_constant),
    pitcher_games.outs / 3 as innings,
    {{ bases_label('pitcher_games.entry_base_code') }} as entry_bases,
    if(pitcher_games.entry_inning is not null, entries.entry_leverage, null) as entry_leverage
from pitcher_games
inner join players on pitcher_games.pitcher_id = players.player_id
left join entries using (game_pk, pitcher_id)
order by pitcher_games.game_date, pitcher_games.game_pk, pitcher_games.pitcher_id
