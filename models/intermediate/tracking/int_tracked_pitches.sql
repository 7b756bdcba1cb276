{{ config(materialized='view') }}

with statcast as (
    select * from {{ ref('stg_pitches') }}
),

descriptions as (
    select * from {{ ref('pitch_descriptions') }}
),

stock_contact as (
    select * from {{ ref('stock_contact') }}
),

described as (
    select
        statcast.* exclude (launch_speed, launch_angle),
        stock_contact.bb_type is not null as has_stock_contact,
        if(has_stock_contact, null, statcast.launch_speed) as launch_speed,
        if(has_stock_contact, null, statcast.launch_angle) as launch_angle,
        descriptions.pitch_event,
        coalesce(descriptions.is_bunt or (descriptions.pitch_event = 'in_play' and play_text like '% bunt%'), false)
            as is_bunt,
        -- Every season is put at the front of the plate.
        if({{ is_abs_season() }}, {{ seconds_to(half_plate_ft()) }}, null) as at_middle,
        if({{ is_abs_season() }}, {{ seconds_to(front_of_plate_ft()) }}, null) as at_front,
        statcast.recorded_plate_x + coalesce({{ travel('x', 'at_middle', 'at_front') }}, 0) as plate_x,
        statcast.recorded_plate_z + coalesce({{ travel('z', 'at_middle', 'at_front') }}, 0) as plate_z
    from statcast
    left join descriptions using (description)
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
    from described
)

select
    * exclude (
        recorded_plate_x, recorded_plate_z, hc_x, hc_y, at_middle, at_front, half_zone_ft, above_middle_ft,
        zone_distance, pull_sign
    ),
    pitch_event in ('whiff', 'foul', 'in_play') as is_swing,
    pitch_event = 'whiff' as is_whiff,
    {{ breaks_in_inches() }},
    coalesce(pitch_type in ('PO', 'IN') or description like '%pitchout%', false)
    or description = 'intent_ball' as is_pitchout,
    pull_sign * plate_x / {{ half_plate_ft() }} as plate_x_norm,
    above_middle_ft / half_zone_ft as plate_z_norm,
    zone_distance <= 1 as is_in_zone,
    case
        when zone_distance <= 2 / 3 then 'heart'
        when zone_distance <= 4 / 3 then 'shadow'
        when zone_distance <= 2 then 'chase'
        when zone_distance > 2 then 'waste'
    end as attack_zone,
    pull_sign * spray_angle as pull_angle
from located
