{{ config(materialized='view') }}

with pitches as (
    select * from {{ ref('int_pitch_features') }}
),

events as (
    select * from {{ ref('score_pitch_events') }}
),

contact as (
    select * from {{ ref('score_pitch_values') }}
),

event_values as (
    select * from {{ ref('int_pitch_event_values') }}
)

select
    season,
    game_pk,
    at_bat_number,
    pitch_number,
    pitch_category_name(pitches.category) as pitch_category,
    pitches.is_hard_cutter,
    pitches.is_pitchout,
    pitches.has_estimated_inputs,
    pitches.measured_spin_efficiency as spin_efficiency,
    pitches.measured_axis_differential as axis_differential,
    {{ priced_pitch('stuff_') }} as stuff_pro,
    {{ priced_pitch('') }} as pitch_pro,
    {% for prefix in ['', 'stuff_'] %}
        {% for event in pitch_events() %}
            events.{{ prefix }}{{ event }}_prob,
        {% endfor %}
        contact.{{ prefix }}in_play_value,
    {% endfor %}
    pitch_pro - stuff_pro as location_pro
from pitches
inner join event_values using (balls, strikes)
left join events using (season, game_pk, at_bat_number, pitch_number)
left join contact using (season, game_pk, at_bat_number, pitch_number)
