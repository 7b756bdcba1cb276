{{ config(materialized='view') }}

select
    game_pk,
    at_bat_number,
    pitch_number,
    season,
    sampled.pitch_type,
    sampled.driver_weight,
    {% for driver in pitch_drivers() %}
        {{ priced_pitch('stuff_') }} - {{ priced_pitch('without_' ~ driver ~ '_') }} as {{ driver }},
    {% endfor %}
    sampled.game_type = 'R' and not sampled.is_position_player as is_in_league_average
from {{ ref('int_pitch_driver_sample') }} as sampled
inner join {{ ref('int_pitch_event_values') }} using (balls, strikes)
inner join {{ ref('score_pitch_event_drivers') }} using (season, game_pk, at_bat_number, pitch_number)
inner join {{ ref('score_pitch_value_drivers') }} using (season, game_pk, at_bat_number, pitch_number)
