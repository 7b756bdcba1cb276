{{ config(materialized='view') }}

with balls as (
    select * from {{ ref('int_tracked_pitches') }}
    where pitch_event = 'in_play' and {{ is_competitive() }}
),

flights as (
    select * from {{ ref('int_ball_flight') }}
),

parks as (
    select * from {{ ref('int_parks') }}
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    season,
    balls.game_date,
    balls.is_bunt,
    balls.batter_id,
    balls.pitcher_id,
    balls.launch_speed,
    balls.launch_angle,
    balls.spray_angle,
    balls.pull_angle,
    flights.carry_ft,
    flights.hang_time_s,
    parks.park_id,
    parks.temp_f,
    parks.is_dome,
    balls.batter_side = 'R' as bats_right,
    balls.pitcher_hand = 'R' as throws_right,
    -- In order of how far the pitch dives, so that the number means something.
    case
        when balls.pitch_type = 'FF' then 0
        when balls.pitch_type = 'FC' then 1
        when balls.pitch_type in ('SI', 'FT') then 2
        when balls.pitch_type in ('CH', 'FS', 'FO', 'SC') then 3
        when balls.pitch_type in ('SL', 'ST', 'SV') then 4
        when balls.pitch_type in ('CU', 'KC', 'CS') then 5
    end as pitch_group,
    balls.release_speed,
    balls.zone,
    balls.plate_x_norm,
    balls.plate_z,
    balls.balls,
    balls.strikes,
    balls.outs,
    {{ is_occupied('first', 'balls.base_code') }} as has_runner_on_first,
    {{ is_occupied('second', 'balls.base_code') }} as has_runner_on_second,
    {{ is_occupied('third', 'balls.base_code') }} as has_runner_on_third,
    balls.infield_alignment in ('Infield shift', 'Infield shade') as is_infield_shifted,
    balls.infield_alignment = 'Strategic' as is_infield_strategic,
    balls.outfield_alignment != 'Standard' as is_outfield_strategic
from balls
inner join flights using (season, game_pk, at_bat_number, pitch_number)
inner join parks using (season, game_pk)
