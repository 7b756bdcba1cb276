{{ config(materialized='view') }}

select
    game_pk,
    at_bat_number,
    pitch_number,
    season,
    {{ priced_hits('batter_') }} as expected_woba,
    {{ priced_hits('batter_neutral_') }} as neutral_expected_woba,
    {{ priced_hits('pitcher_') }} as pitcher_expected_woba,
    {{ priced_hits('pitcher_neutral_') }} as pitcher_neutral_expected_woba
from {{ ref('score_contact_players') }}
inner join {{ ref('int_linear_weights') }} using (season)
