-- Savant's rows do not say outright whose name they carry.
with names as (
    select
        abs(player_id) as pitcher,
        min(name) as name
    from {{ ref('int_player_names') }}
    group by all
)

select
    pitcher as pitcher_key,
    game_year as season,
    any_value(given_pitcher_id) as pitcher_id,
    coalesce(min(pitcher_name), min(names.name), 'Player ' || any_value(given_pitcher_id), 'Unnamed') as pitcher,
    count(*) as pitches
from {{ ref('file_pitches') }}
left join names using (pitcher)
group by pitcher_key, season
