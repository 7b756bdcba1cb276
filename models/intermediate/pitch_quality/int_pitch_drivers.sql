{{ config(materialized='incremental') }}

with priced as (
    select * from {{ ref('int_pitch_driver_prices') }}
    where {{ in_stale_seasons() }}
)

select
    priced.season,
    priced.game_pk,
    priced.at_bat_number,
    priced.pitch_number,
    {% for driver in pitch_drivers() %}
        priced.{{ driver }} - league.{{ driver }} as {{ driver }}_effect,
    {% endfor %}
    priced.driver_weight
from priced
left join {{ ref('int_league_pitch_drivers') }} as league
    on priced.season = league.season and priced.pitch_type = league.segment
