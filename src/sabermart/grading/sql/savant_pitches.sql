{{ config(materialized='view') }}

select
    * replace (
        coalesce(game_pk, game_date - date '1970-01-01', 0) as game_pk,
        coalesce(lacks_runners, true) as lacks_runners,
        coalesce(pitcher, 0) as pitcher,
        coalesce(batter, 0) as batter
    ),
    coalesce(year(game_date), (select season from {{ ref('latest_season') }})) as game_year,
    game_pk as given_game_pk,
    pitcher::bigint as given_pitcher_id,
    if(game_pk + at_bat_number + pitch_number is not null, hash(game_pk, at_bat_number, pitch_number), null)
        as identity,
    if(pitch_type is not null, 'file', null) as pitch_type_source,
    true as is_located
from {{ ref('savant_rows') }}
