{{ config(materialized='incremental') }}

{% set drivers = ['velocity', 'movement', 'release'] %}

with sampled as (
    select * from {{ ref('int_pitch_driver_sample') }}
    where {{ in_stale_seasons() }}
),

events as (
    select * exclude (season) from {{ ref('score_pitch_event_drivers') }}
    where {{ in_stale_seasons() }}
),

contact as (
    select * exclude (season) from {{ ref('score_pitch_value_drivers') }}
    where {{ in_stale_seasons() }}
),

event_values as (
    select * from {{ ref('int_pitch_event_values') }}
),

priced as (
    select
        game_pk,
        at_bat_number,
        pitch_number,
        sampled.season,
        sampled.pitch_type,
        sampled.driver_weight,
        {% for driver in drivers %}
            {{ priced_pitch('stuff_') }} - {{ priced_pitch('without_' ~ driver ~ '_') }} as {{ driver }},
        {% endfor %}
        if(sampled.game_type = 'R' and not sampled.is_position_player, sampled.driver_weight, 0) as league_weight
    from sampled
    inner join event_values using (balls, strikes)
    inner join events using (game_pk, at_bat_number, pitch_number)
    inner join contact using (game_pk, at_bat_number, pitch_number)
)

select
    season,
    game_pk,
    at_bat_number,
    pitch_number,
    {% for driver in drivers %}
        {{ driver }} - sum({{ driver }} * league_weight) over same_type / nullif(sum(league_weight) over same_type, 0)
            as {{ driver }}_effect,
    {% endfor %}
    driver_weight
from priced
window same_type as (partition by season, pitch_type)
