{{ config(materialized='view') }}

-- Alan Nathan's method: what remains of a pitch's acceleration after gravity and drag is lift, and lift implies a spin
-- rate and an axis. Feet and seconds throughout.
{% set air_constant = 0.005383 %}
{% set largest_lift_coefficient = 0.336 %}

with pitches as (
    select * from {{ ref('int_tracked_pitches') }}
    where {{ is_competitive() }}
),

-- Under constant acceleration, the flight's mean velocity is the one halfway through it.
timed as (
    select
        *,
        {{ release_distance_ft() }} as release_y,
        {{ seconds_to('release_y') }} as at_release,
        {{ seconds_to(front_of_plate_ft()) }} as at_plate,
        (at_release + at_plate) / 2 as mid_flight_time
    from pitches
),

velocities as (
    select
        *,
        vx0 + ax * mid_flight_time as mean_vx,
        vy0 + ay * mid_flight_time as mean_vy,
        vz0 + az * mid_flight_time as mean_vz,
        nullif(sqrt(mean_vx * mean_vx + mean_vy * mean_vy + mean_vz * mean_vz), 0) as mean_speed
    from timed
),

lifts as (
    select
        *,
        -(ax * mean_vx + ay * mean_vy + (az + {{ gravity() }}) * mean_vz) / mean_speed as drag,
        ax + drag * mean_vx / mean_speed as lift_x,
        ay + drag * mean_vy / mean_speed as lift_y,
        az + drag * mean_vz / mean_speed + {{ gravity() }} as lift_z,
        sqrt(lift_x * lift_x + lift_y * lift_y + lift_z * lift_z)
        / ({{ air_constant }} * mean_speed * mean_speed) as lift_coefficient
    from velocities
),

spins as (
    select
        *,
        -- No spin explains more lift than the curve's asymptote.
        case
            when lift_coefficient < {{ largest_lift_coefficient }}
                then -78.92 * mean_speed * 0.166 * ln(1 - lift_coefficient / {{ largest_lift_coefficient }})
        end as transverse_spin,
        (degrees(atan2(lift_z, lift_x)) + 450) % 360 as inferred_spin_axis
    from lifts
)

select
    *,
    round(transverse_spin / nullif(release_spin_rate, 0), 4) as spin_efficiency,
    round((spin_axis - inferred_spin_axis + 540) % 360 - 180, 2) as axis_differential
from spins
