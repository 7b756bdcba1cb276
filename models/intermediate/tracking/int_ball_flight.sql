{{ config(materialized='incremental') }}

-- Statcast's own distance is where the ball was caught or landed, which tells the outcome. Flights are stepped through
-- under gravity, drag and lift for whole mph and degrees, then interpolated by speed.
{% set step_s = 0.1 %}
{# Air density times the ball's cross-section over twice its mass, per foot. #}
{% set air = 0.0053 %}

with recursive balls as (
    select
        season,
        game_pk,
        at_bat_number,
        pitch_number,
        least(greatest(launch_speed, 0), 130) as speed,
        round(least(greatest(launch_angle, -90), 90)) as degrees
    from {{ ref('int_tracked_pitches') }}
    where {{ in_stale_seasons() }} and pitch_event = 'in_play' and isfinite(launch_speed + launch_angle)
),

launches as (
    select distinct
        unnest([floor(speed), floor(speed) + 1]) as mph,
        degrees
    from balls
),

flights as (
    select
        mph,
        degrees,
        -- Higher launches come off the bat with more backspin, and grounders with topspin.
        least(greatest(0.009 * (degrees - 5), -0.1), 0.25) * cos(radians(degrees)) as lift,
        0::double as seconds,
        0::double as x,
        3::double as z,
        mph * 22 / 15 * cos(radians(degrees)) as vx,
        mph * 22 / 15 * sin(radians(degrees)) as vz
    from launches
    union all
    select
        mph,
        degrees,
        lift,
        seconds + {{ step_s }} as seconds,
        x + {{ step_s }} * (vx + {{ step_s }} * ax / 2) as x,
        z + {{ step_s }} * (vz + {{ step_s }} * az / 2) as z,
        vx + {{ step_s }} * ax as vx,
        vz + {{ step_s }} * az as vz
    from (
        select
            *,
            0.33 + 0.3 * abs(lift) as drag,
            {{ air }} * sqrt(vx * vx + vz * vz) as force,
            force * (-drag * vx - lift * vz) as ax,
            force * (-drag * vz + lift * vx) - {{ gravity() }} as az
        from flights
        where z > 0
    ) as airborne
),

landings as (
    select
        mph,
        degrees,
        -- The last step ends below ground; go back along it to the surface.
        greatest(x - vx * z / vz, 0) as carry_ft,
        seconds - z / vz as hang_time_s
    from flights
    where z <= 0
)

select
    balls.season,
    balls.game_pk,
    balls.at_bat_number,
    balls.pitch_number,
    round(slower.carry_ft + (faster.carry_ft - slower.carry_ft) * (balls.speed - slower.mph), 2) as carry_ft,
    round(slower.hang_time_s + (faster.hang_time_s - slower.hang_time_s) * (balls.speed - slower.mph), 3) as hang_time_s
from balls
inner join landings as slower on floor(balls.speed) = slower.mph and balls.degrees = slower.degrees
inner join landings as faster on floor(balls.speed) + 1 = faster.mph and balls.degrees = faster.degrees
