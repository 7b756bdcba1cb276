{{ config(materialized='by_game') }}

-- One row per tracked ball in play, with the inputs of the outcome model.
with balls as (
    select * from {{ ref('int_pitches') }}
    where contact_outcome is not null and {{ is_competitive() }}
),

flights as (
    select * from {{ ref('int_ball_flight') }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ is_competitive() }}
),

-- A game without a venue is taken to be where the home club last played, or else at a park named for the club.
parks as (
    select
        game_pk,
        coalesce(
            last_value(venue_id ignore nulls) over (partition by season, home_team order by game_date, game_pk),
            -1 - (md5_number_lower(coalesce(home_team, '')) % 1000000000)::integer
        ) as park_id
    from games
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    balls.season,
    balls.game_date,
    balls.is_contact_training_game as is_training,
    {{ bases_gained('balls.contact_outcome') }} as outcome,
    balls.batter_id,
    balls.pitcher_id,
    balls.launch_speed,
    balls.launch_angle,
    balls.spray_angle,
    balls.pull_angle,
    flights.carry_ft,
    flights.hang_time_s,
    parks.park_id,
    balls.temp_f,
    balls.is_dome,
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
    balls.base_code & 1 > 0 as has_runner_on_first,
    balls.base_code & 2 > 0 as has_runner_on_second,
    balls.base_code & 4 > 0 as has_runner_on_third,
    balls.infield_alignment in ('Infield shift', 'Infield shade') as is_infield_shifted,
    balls.infield_alignment = 'Strategic' as is_infield_strategic,
    balls.outfield_alignment != 'Standard' as is_outfield_strategic
from balls
inner join flights using (game_pk, at_bat_number, pitch_number)
inner join parks using (game_pk)
