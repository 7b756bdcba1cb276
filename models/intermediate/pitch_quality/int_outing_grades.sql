{{ config(materialized='by_season') }}

-- One row per pitcher, regular-season game, arm, pitch type and category: the sums that season tables and
-- projections are made of. Decimal sums make the result independent of row order.
with pitches as (
    select * from {{ ref('pitch_quality_pitches') }}
    where game_type = 'R' and stuff_pro is not null
)

select
    season,
    game_pk,
    pitcher_id,
    pitcher_hand,
    pitch_type,
    pitch_category,
    is_pitcher_home,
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
        sum((
            {{ prefix }}whiff_prob / ({{ prefix }}whiff_prob + {{ prefix }}foul_prob + {{ prefix }}in_play_prob)
        )::decimal(18, 10)) filter (where is_swing) as {{ prefix }}expected_whiffs,
    {% endfor %}
    {% for driver in ['velocity', 'movement', 'release'] %}
        any_value({{ driver }}_effect) as {{ driver }}_effect,
    {% endfor %}
    any_value(driver_weight) as driver_weight
from pitches
group by season, game_pk, pitcher_id, pitcher_hand, pitch_type, pitch_category, is_pitcher_home
