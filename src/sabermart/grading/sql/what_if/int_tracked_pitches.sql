-- His pitches after `changes`, at the same places. A change with an `added_type` turns copies of his latest pitches of
-- one type into that one, with no count or batter.
{% set arm_length_ft = 2.2 %}
{% set typical_arm_degrees = 38 %}
{% set copies = 90 %}

with changes as (
    select * from {{ ref('changes') }}
),

own_changes as (
    select * from changes
    where added_type is null
),

pitches as not materialized (
    select * from {{ ref('real_pitches') }}
),

-- One in three, so that a new fastball is never his primary one.
copied as (
    select * from pitches
    inner join changes using (pitch_type)
    where changes.added_type is not null
    window latest_first as (partition by changes.added_type order by at_bat_number desc)
    qualify row_number() over latest_first % 3 = 2 and row_number() over latest_first < 3 * {{ copies }}
),

paired as (
    select * from pitches
    left join own_changes using (pitch_type)
    -- The few that he has thrown of an added type would blur it.
    anti join changes on pitches.pitch_type = changes.added_type
    union all by name
    select * replace (
        -row_number() over (order by added_type, at_bat_number) as at_bat_number,
        added_type as pitch_type,
        null as batter_side,
        null as balls,
        null as strikes,
        null as is_swing,
        true as is_unlocated
    ) from copied
),

-- The hand swings about the shoulder, so the slot and the release point move together unless both are given.
swung as (
    select
        *,
        radians(coalesce(arm_angle, {{ typical_arm_degrees }})) as slot,
        slot + radians(coalesce(by_arm_angle, 0)) as new_slot,
        coalesce(by_release_height, {{ arm_length_ft }} * (sin(new_slot) - sin(slot))) as higher,
        coalesce(by_release_side, {{ arm_length_ft }} * (cos(new_slot) - cos(slot))) as wider
    from paired
),

moved as (
    select
        * replace (
            release_speed + coalesce(by_speed, 0) as release_speed,
            pfx_x + {{ arm_side() }} * coalesce(by_arm_side_break, 0) / 12 as pfx_x,
            pfx_z + coalesce(by_vertical_break, 0) / 12 as pfx_z,
            release_spin_rate + coalesce(by_spin_rate, 0) as release_spin_rate,
            release_pos_z + higher as release_pos_z,
            release_pos_x + {{ arm_side() }} * wider as release_pos_x,
            release_extension + coalesce(by_extension, 0) as release_extension,
            arm_angle + coalesce(by_arm_angle, degrees((higher * cos(slot) - wider * sin(slot)) / {{ arm_length_ft }}))
                as arm_angle,
            kept_axis_differential + {{ arm_side() }} * coalesce(by_axis_differential, 0) as kept_axis_differential
        )
    from swung
)

select
    -- Only as many as are read: each column costs time in planning every later step.
    columns(lambda name: not regexp_matches(name, '^(by_|ideal_|unexplained_)|^(added_type|.*slot|higher|wider)$')),
    {% for column in trajectory() %}
        coalesce(ideal_{{ column }}, 0) + unexplained_{{ column }} as {{ column }},
    {% endfor %}
    0 as pitch_number,
    {{ breaks_in_inches() }}
from {{ with_ideal_flight('moved') }}
