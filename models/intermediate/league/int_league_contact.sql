{{ config(materialized='incremental') }}

{% set figures = [] %}

with measured as (
    select
        {% for value in scaled_contact_values() %}
            {% do figures.extend([value ~ '_mean', value ~ '_sd']) %}
            avg({{ value }}) as {{ value }}_mean,
            nullif(stddev_samp({{ value }}), 0) as {{ value }}_sd,
        {% endfor %}
        season,
        'all' as segment
    from {{ ref('int_contact_prices') }}
    inner join {{ ref('int_contact_rows') }} using (season, game_pk, at_bat_number, pitch_number)
    where {{ in_stale_seasons() }} and is_training
    group by season
)

{{ measured_or_borrowed('contact', figures) }}
