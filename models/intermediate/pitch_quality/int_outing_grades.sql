{{ config(materialized='incremental') }}

-- Decimal sums make the result independent of row order.
with pitches as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
),

grades as (
    select * from {{ ref('int_pitch_grades') }}
    where {{ in_stale_seasons() }} and stuff_pro is not null
),

outings as (
    select * from {{ ref('int_outing_flags') }}
    where {{ in_stale_seasons() }}
),

drivers as (
    select * from {{ ref('int_pitch_drivers') }}
    where {{ in_stale_seasons() }}
)

select
    season,
    game_pk,
    pitcher_id,
    pitcher_hand,
    pitch_type,
    pitch_category,
    not is_bottom as is_pitcher_home,
    bool_or(is_position_player) as is_position_player,
    count(*) as pitches,
    count_if(is_swing) as swings,
    count_if(is_whiff) as whiffs,
    count(run_value) as valued_pitches,
    {% for column in [
        'stuff_pro', 'pitch_pro', 'run_value', 'release_speed', 'arm_side_break_in', 'induced_vertical_break_in',
    ] %}
        sum({{ column }}::decimal(18, 10)) as {{ column }}_sum,
    {% endfor %}
    {% for prefix in ['stuff_', ''] %}
        sum(({{ whiff_per_swing(prefix) }})::decimal(18, 10)) filter (where is_swing) as {{ prefix }}expected_whiffs,
    {% endfor %}
    {% for driver in pitch_drivers() %}
        any_value({{ driver }}_effect) as {{ driver }}_effect,
    {% endfor %}
    any_value(driver_weight) as driver_weight
from pitches
inner join grades using (season, game_pk, at_bat_number, pitch_number)
inner join outings using (season, game_pk, pitcher_id, pitcher_hand)
left join drivers using (season, game_pk, at_bat_number, pitch_number)
group by season, game_pk, pitcher_id, pitcher_hand, pitch_type, pitch_category, is_bottom
