{{ config(materialized='incremental') }}

with statcast as (
    select * from {{ ref('stg_pitches') }}
    where {{ in_stale_seasons() }}
),

descriptions as (
    select * from {{ ref('pitch_descriptions') }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }}
),

turns as (
    select * exclude (season) from {{ ref('int_batter_turns') }}
    where {{ in_stale_seasons() }}
),

run_values as (
    select * from {{ ref('run_values') }}
),

stock_contact as (
    select * from {{ ref('stock_contact') }}
),

joined as (
    select
        statcast.* exclude (play_text, home_team, away_team, launch_speed, launch_angle, recorded_times_through_order),
        games.home_team,
        games.away_team,
        stock_contact.bb_type is not null as has_stock_contact,
        if(has_stock_contact, null, statcast.launch_speed) as launch_speed,
        if(has_stock_contact, null, statcast.launch_angle) as launch_angle,
        descriptions.pitch_event,
        plate_appearances.event,
        plate_appearances.woba_value,
        plate_appearances.end_outs,
        plate_appearances.end_base_code,
        plate_appearances.runs,
        turns.times_through_order,
        games.game_type = 'R' and games.has_whole_at_bats as is_training_game,
        -- An export of just the balls in play is all that a model of them needs.
        games.game_type = 'R' and (games.has_whole_at_bats or games.has_hits_and_outs) as is_contact_training_game,
        games.has_whole_at_bats,
        games.venue_id,
        games.umpire_id,
        case
            when descriptions.pitch_event = 'in_play'
                and contact_outcome_code(plate_appearances.outcome) is not null
                then plate_appearances.outcome
        end as contact_outcome,
        coalesce(
            descriptions.is_bunt
            or (descriptions.pitch_event = 'in_play' and plate_appearances.play_text like '% bunt%'),
            false
        ) as is_bunt,
        -- From 2026 Savant measures location at the middle of the plate. Every season is put at its front.
        if(statcast.season >= 2026, {{ seconds_to(half_plate_ft()) }}, null) as at_middle,
        if(statcast.season >= 2026, {{ seconds_to(front_of_plate_ft()) }}, null) as at_front,
        statcast.recorded_plate_x + coalesce({{ travel('x', 'at_middle', 'at_front') }}, 0) as plate_x,
        statcast.recorded_plate_z + coalesce({{ travel('z', 'at_middle', 'at_front') }}, 0) as plate_z
    from statcast
    left join descriptions using (description)
    left join games using (game_pk)
    left join turns using (game_pk, at_bat_number, pitcher_id)
    left join plate_appearances using (game_pk, at_bat_number, pitch_number)
    left join stock_contact
        on if(statcast.season < 2020, round(statcast.launch_speed, 1), null) = stock_contact.launch_speed
            and round(statcast.launch_angle) = stock_contact.launch_angle
            and coalesce(statcast.bb_type, stock_contact.bb_type) = stock_contact.bb_type
    where descriptions.is_pitch is not false
),

located as (
    select
        *,
        if(sz_top > sz_bot, (sz_top - sz_bot) / 2, null) as half_zone_ft,
        plate_z - (sz_top + sz_bot) / 2 as above_middle_ft,
        -- 1 where the ball just touches the zone.
        if(
            plate_x + above_middle_ft + half_zone_ft is not null,
            greatest(
                abs(plate_x) / ({{ half_plate_ft() }} + {{ ball_radius_ft() }}),
                abs(above_middle_ft) / (half_zone_ft + {{ ball_radius_ft() }})
            ),
            null
        ) as zone_distance,
        case batter_side when 'L' then 1 when 'R' then -1 end as pull_sign,
        if(pitch_event = 'in_play', degrees(atan2(hc_x - 125.42, 198.27 - hc_y)), null) as spray_angle
    from joined
)

select
    located.* exclude (
        is_simulated, first_id, second_id, third_id, batting_score_after, player_name, recorded_event, release_pos_y,
        recorded_plate_x, recorded_plate_z, hc_x, hc_y, at_middle, at_front, half_zone_ft, above_middle_ft,
        zone_distance, pull_sign
    ),
    if(located.is_bottom, located.home_team, located.away_team) as batting_team,
    if(located.is_bottom, located.away_team, located.home_team) as fielding_team,
    located.pitch_event in ('whiff', 'foul', 'in_play') as is_swing,
    located.pitch_event = 'whiff' as is_whiff,
    round(12 * located.pfx_x * {{ arm_side('located.pitcher_hand') }}, 2) as arm_side_break_in,
    round(12 * located.pfx_z, 2) as induced_vertical_break_in,
    coalesce(located.pitch_type in ('PO', 'IN') or located.description like '%pitchout%', false)
    or located.description = 'intent_ball' as is_pitchout,
    located.pull_sign * located.plate_x / {{ half_plate_ft() }} as plate_x_norm,
    located.above_middle_ft / located.half_zone_ft as plate_z_norm,
    located.zone_distance <= 1 as is_in_zone,
    case
        when located.zone_distance <= 2 / 3 then 'heart'
        when located.zone_distance <= 4 / 3 then 'shadow'
        when located.zone_distance <= 2 then 'chase'
        when located.zone_distance > 2 then 'waste'
    end as attack_zone,
    located.pull_sign * located.spray_angle as pull_angle,
    run_values.run_value
from located
left join run_values
    on least(located.balls, 3) = run_values.balls
        and least(located.strikes, 2) = run_values.strikes
        -- A foul bunt with two strikes is strike three.
        and if(
            located.description = 'foul_bunt' and located.strikes >= 2, 'whiff',
            coalesce(located.contact_outcome, located.pitch_event)
        ) = run_values.event
