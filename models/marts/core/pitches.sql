{{ config(materialized='view') }}

with pitches as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }}
),

players as (
    select * from {{ ref('int_players') }}
),

expectancy as (
    select * from {{ ref('run_expectancy') }}
),

advanced as (
    select
        *,
        coalesce(end_outs, if(event is null, outs, null)) as next_outs,
        if(event is null, base_code, end_base_code) as next_base_code,
        if(event is null, balls + (pitch_event = 'ball')::integer, 0) as next_balls,
        if(event is null, least(strikes + (pitch_event != 'ball')::integer, 2), 0) as next_strikes
    from pitches
)

select
    advanced.game_pk,
    advanced.at_bat_number,
    advanced.pitch_number,
    advanced.season,
    advanced.game_date,
    advanced.game_type,
    advanced.inning,
    advanced.is_bottom,
    advanced.batting_team,
    advanced.fielding_team,
    advanced.batting_score,
    advanced.fielding_score,
    advanced.outs,
    {{ bases_label('advanced.base_code') }} as bases,
    advanced.balls,
    advanced.strikes,
    advanced.times_through_order,
    advanced.pitcher_id,
    pitchers.name as pitcher_name,
    advanced.pitcher_hand,
    advanced.batter_id,
    batters.name as batter_name,
    advanced.batter_side,
    advanced.catcher_id,
    advanced.pitch_type,
    advanced.release_speed,
    advanced.arm_side_break_in,
    advanced.induced_vertical_break_in,
    advanced.release_spin_rate,
    advanced.spin_axis,
    advanced.release_pos_x,
    advanced.release_pos_z,
    advanced.release_extension,
    advanced.arm_angle,
    advanced.plate_x,
    advanced.plate_z,
    round(advanced.plate_x_norm, 4) as plate_x_norm,
    round(advanced.plate_z_norm, 4) as plate_z_norm,
    advanced.is_in_zone,
    advanced.attack_zone,
    advanced.description,
    advanced.pitch_event,
    advanced.is_swing,
    advanced.is_whiff,
    advanced.is_swing and not advanced.is_in_zone as is_chase,
    advanced.is_bunt,
    advanced.bat_speed,
    advanced.swing_length,
    advanced.launch_speed,
    advanced.launch_angle,
    advanced.spray_angle,
    advanced.pull_angle,
    advanced.event,
    advanced.woba_value,
    if(advanced.pitch_event = 'in_play', advanced.savant_xwoba, null) as savant_xwoba,
    advanced.run_value,
    if(advanced.next_outs = 3, 0, later.expected_runs) + if(advanced.event is null, 0, advanced.runs)
    - earlier.expected_runs as re288
from advanced
left join players as pitchers on advanced.pitcher_id = pitchers.player_id
left join players as batters on advanced.batter_id = batters.player_id
left join expectancy as earlier using (season, outs, base_code, balls, strikes)
left join expectancy as later
    on advanced.season = later.season
        and advanced.next_outs = later.outs
        and advanced.next_base_code = later.base_code
        and advanced.next_balls = later.balls
        and advanced.next_strikes = later.strikes
