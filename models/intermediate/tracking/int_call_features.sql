{{ config(materialized='view') }}

{% set corner_radius_ft = 0.2 %}

with pitches as not materialized (
    select * from {{ ref('int_tracked_pitches') }}
    where {{ is_competitive() }}
),

players as (
    select * from {{ ref('stg_players') }}
),

-- A pitch's own zone is measured with error; the batter's other pitches that game steady it.
-- Decimals, because their average does not depend on the order of rows.
usual_zones as (
    select
        season,
        game_pk,
        batter_id,
        avg(try_cast(sz_top as decimal(9, 4))) as usual_top,
        avg(try_cast(sz_bot as decimal(9, 4))) as usual_bottom
    from pitches
    group by all
),

calls as (
    select
        pitches.*,
        abs(pitches.plate_x) - {{ half_plate_ft() }} as wide_ft,
        pitches.plate_z - pitches.sz_top as high_ft,
        pitches.sz_bot - pitches.plate_z as low_ft,
        greatest(high_ft, low_ft) as high_or_low_ft,
        {{ seconds_to(front_of_plate_ft()) }} as flight_s,
        nullif(-(pitches.vy0 + pitches.ay * flight_s), 0) as speed_at_plate
    from pitches
)

select
    calls.game_pk,
    calls.at_bat_number,
    calls.pitch_number,
    calls.season,
    calls.description,
    coalesce(isfinite(calls.plate_x_norm + calls.plate_z_norm), false) as is_located,
    calls.catcher_id,
    calls.pitcher_id,
    calls.batter_id,
    case
        when calls.strikes >= 2 and calls.balls < 3 then 1
        when calls.balls >= 3 and calls.strikes < 2 then 2
        else 0
    end as count_group,
    case
        when coalesce(calls.attack_zone, '') != 'shadow' then null
        when calls.wide_ft > calls.high_or_low_ft then if(calls.plate_x_norm > 0, 'inside', 'outside')
        else if(calls.high_ft > calls.low_ft, 'top', 'bottom')
    end as zone_edge,
    calls.plate_x_norm,
    calls.plate_z_norm,
    calls.plate_x::float as plate_x,
    calls.plate_z::float as plate_z,
    calls.wide_ft::float as wide_ft,
    calls.high_ft::float as high_ft,
    calls.low_ft::float as low_ft,
    -- Signed distance from a zone with rounded corners, which is how umpires call it.
    (
        sqrt(
            greatest(calls.wide_ft + {{ corner_radius_ft }}, 0) ** 2
            + greatest(calls.high_or_low_ft + {{ corner_radius_ft }}, 0) ** 2
        )
        + least(greatest(calls.wide_ft, calls.high_or_low_ft), -{{ corner_radius_ft }})
    )::float as outside_zone_ft,
    calls.sz_top::float as sz_top,
    calls.sz_bot::float as sz_bot,
    (usual_zones.usual_top - calls.sz_top)::float as usual_top_shift,
    (usual_zones.usual_bottom - calls.sz_bot)::float as usual_bottom_shift,
    players.height_in as batter_height_in,
    calls.balls,
    calls.strikes,
    calls.batter_side = 'R' as bats_right,
    calls.pitcher_hand = 'R' as throws_right,
    calls.release_speed::float as release_speed,
    calls.pfx_x::float as pfx_x,
    calls.pfx_z::float as pfx_z,
    (calls.pfx_x * sign(calls.plate_x))::float as outward_break_ft,
    -- The mitt is behind the plate, so the ball's heading decides where it is caught.
    ((calls.vx0 + calls.ax * calls.flight_s) / calls.speed_at_plate)::float as horizontal_slope,
    ((calls.vz0 + calls.az * calls.flight_s) / calls.speed_at_plate)::float as vertical_slope,
    (horizontal_slope * sign(calls.plate_x))::float as outward_slope
from calls
left join usual_zones using (season, game_pk, batter_id)
left join players on calls.batter_id = players.player_id
