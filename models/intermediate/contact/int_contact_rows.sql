{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and contact_outcome is not null and {{ is_competitive() }}
),

flights as (
    select * from {{ ref('int_ball_flight') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

players as (
    select * from {{ ref('int_players') }}
),

-- A game without a venue is taken to be where the home club last played, or else at a park named for the club.
-- One without weather has that of the club's last home game.
parks as (
    select
        game_pk,
        coalesce(
            last_value(venue_id ignore nulls) over home_games,
            -1 - (md5_number_lower(coalesce(home_team, '')) % 1000000000)::integer
        ) as park_id,
        last_value(temp_f ignore nulls) over home_games as temp_f,
        last_value(is_dome ignore nulls) over home_games as is_dome
    from games
    window home_games as (partition by season, home_team order by game_date, game_pk)
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    balls.season,
    balls.game_date,
    balls.is_contact_training_game as is_training,
    contact_outcome_code(balls.contact_outcome) as outcome,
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
    balls.season - year(players.birth_date) as batter_age,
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
inner join flights using (game_pk, at_bat_number, pitch_number)
inner join parks using (game_pk)
left join players on balls.batter_id = players.player_id
