{{ config(materialized='incremental') }}

-- Lengths are in feet. Horizontal inputs are mirrored so that negative is the pitcher's glove side. A missing
-- measurement is his own for that pitch type. One that is still NULL is estimated by the models.
{% set half_width = '(' ~ half_plate_ft() ~ ' + ' ~ ball_radius_ft() ~ ')' %}

with pitches as (
    select * from {{ ref('int_pitch_spin') }}
    where {{ in_stale_seasons() }} and {{ is_tracked_pitch() }}
),

pitch_types as (
    select * exclude (season) from {{ ref('int_outing_pitch_types') }}
    where {{ in_stale_seasons() }}
),

zones as (
    select * from {{ ref('int_batter_zones') }}
    where {{ in_stale_seasons() }}
),

joined as (
    select
        * exclude (release_y) replace (
            {% for trait in ['release_spin_rate', 'release_pos_x', 'release_pos_z', 'release_extension', 'arm_angle'] %}
                coalesce({{ trait }}, outing_{{ trait }}) as {{ trait }},
            {% endfor %}
            coalesce(spin_efficiency, transverse_spin / nullif(outing_release_spin_rate, 0), outing_spin_efficiency)
                as spin_efficiency,
            coalesce(axis_differential, outing_axis_differential) as axis_differential
        ),
        spin_efficiency as measured_spin_efficiency,
        axis_differential as measured_axis_differential,
        release_spin_rate + spin_axis + release_pos_x + release_pos_z + release_extension + arm_angle + vx0
        + fastball_speed is null as has_estimated_inputs,
        60.5 - coalesce(release_extension, outing_release_extension) as release_y,
        {{ arm_side() }} as arm_side,
        pitch_category = 'primary_fastball' as is_primary
    from pitches
    inner join pitch_types using (game_pk, pitcher_id, pitcher_hand, pitch_type)
    inner join zones using (season, batter_id, game_date)
),

measured as (
    select
        *,
        (2 * plate_z - zone_top - zone_bottom) / (zone_top - zone_bottom) as height_in_zone,
        abs(plate_x) - {{ half_width }} as wide_by,
        greatest(plate_z - zone_top, zone_bottom - plate_z) - {{ ball_radius_ft() }} as high_or_low_by,
        -- The trajectory's own timing would hint at where the pitch went.
        {{ usual_flight_time('release_y') }} as flight_time,
        {{ usual_arrival_speed() }} as arrival_speed
    from joined
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    season,
    game_type,
    pitcher_id,
    pitch_type,
    season_outings,
    is_hard_cutter,
    is_pitchout,
    is_bunt,
    has_estimated_inputs,
    measured_spin_efficiency::float as measured_spin_efficiency,
    (arm_side * measured_axis_differential)::float as measured_axis_differential,

    pitch_category_code(pitch_category)::tinyint as category,
    coalesce(common_pitch_code(pitch_type), -1)::tinyint as pitch_code,
    least(balls, 3)::tinyint as balls,
    least(strikes, 2)::tinyint as strikes,
    pitcher_hand = batter_side as is_same_side,
    pitcher_hand = 'L' as is_left_handed,

    release_speed::float as speed,
    (release_speed * 54 / release_y)::float as perceived_speed,
    fastball_speed::float as fastball_speed,
    if(is_primary, 0, release_speed - fastball_speed)::float as speed_gap,
    outing_release_speed::float as outing_speed,

    (arm_side * pfx_x)::float as horizontal_break,
    pfx_z::float as vertical_break,
    if(is_primary, 0, arm_side * (pfx_x - fastball_pfx_x))::float as horizontal_break_gap,
    if(is_primary, 0, pfx_z - fastball_pfx_z)::float as vertical_break_gap,
    release_spin_rate::float as spin_rate,
    spin_efficiency::float as spin_efficiency,
    (arm_side * axis_differential)::float as axis_differential,
    (arm_side * outing_pfx_x)::float as outing_horizontal_break,
    outing_pfx_z::float as outing_vertical_break,
    outing_release_spin_rate::float as outing_spin_rate,
    outing_spin_efficiency::float as outing_spin_efficiency,
    (arm_side * outing_axis_differential)::float as outing_axis_differential,

    height_in::float as height_in,
    (arm_side * release_pos_x)::float as release_side,
    release_pos_z::float as release_height,
    release_extension::float as extension,
    arm_angle::float as arm_angle,
    -- The slopes at which it would arrive if aimed at the middle of the zone.
    (
        (2.5 - release_pos_z + pfx_z - {{ gravity() }} * flight_time * flight_time / 2) / flight_time / arrival_speed
    )::float as central_vertical_approach,
    (arm_side * (pfx_x - release_pos_x) / flight_time / arrival_speed)::float as central_horizontal_approach,
    (arm_side * outing_release_pos_x)::float as outing_release_side,
    outing_release_pos_z::float as outing_release_height,
    outing_release_extension::float as outing_extension,
    outing_arm_angle::float as outing_arm_angle,

    (arm_side * vx0)::float as vx0,
    vy0::float as vy0,
    vz0::float as vz0,
    (arm_side * ax)::float as ax,
    ay::float as ay,
    az::float as az,
    (arm_side * plate_x)::float as plate_side,
    plate_z::float as plate_height,
    (if(batter_side = 'R', -1, 1) * plate_x)::float as plate_inside,
    height_in_zone::float as height_in_zone,
    -- Negative inside the zone.
    (
        sqrt(pow(greatest(wide_by, 0), 2) + pow(greatest(high_or_low_by, 0), 2))
        + least(greatest(wide_by, high_or_low_by), 0)
    )::float as distance_from_zone,
    sqrt(pow(plate_x / {{ half_width }}, 2) + pow(height_in_zone / 1.13, 2))::float as distance_from_middle,
    ((vz0 + az * at_plate) / arrival_speed)::float as vertical_approach,
    (arm_side * (vx0 + ax * at_plate) / arrival_speed)::float as horizontal_approach,

    pitch_event_code(pitch_event)::tinyint as pitch_event
from measured
