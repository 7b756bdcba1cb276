{{ config(materialized='incremental') }}

with measured as (
    select
        {% for driver in pitch_drivers() %}
            weighted_avg({{ driver }}, driver_weight) as {{ driver }},
        {% endfor %}
        season,
        pitch_type as segment
    from {{ ref('int_pitch_driver_prices') }}
    where {{ in_stale_seasons() }} and is_in_league_average
    group by all
)

{{ measured_or_borrowed('pitch_drivers', pitch_drivers()) }}
