{{ config(materialized='view') }}

-- Each pitch as Savant would have stated it in that season.
{% set hands = {'R': ['right', 'r'], 'L': ['left', 'l']} %}
{% set pitch_types = {
    'FF': ['fastball', 'fourseamfastball', 'fourseam', '4seam', '4seamfastball', 'ff', 'fb'],
    'SI': ['sinker', 'twoseamfastball', 'oneseamfastball', 'twoseam', '2seam', '2seamfastball', 'si', 'ft'],
    'FC': ['cutter', 'cutfastball', 'fc'],
    'SL': ['slider', 'sl'],
    'ST': ['sweeper', 'st'],
    'SV': ['slurve', 'sv'],
    'CU': ['curveball', 'curve', 'cu', 'cb'],
    'KC': ['knucklecurve', 'kc'],
    'CH': ['changeup', 'change', 'ch'],
    'FS': ['splitter', 'splitfinger', 'fs'],
    'FO': ['forkball', 'fo'],
    'KN': ['knuckleball', 'kn'],
} %}
{% set calls = {
    'ball': ['ballcalled'],
    'blocked_ball': ['ballindirt'],
    'intent_ball': ['ballintentional', 'intentionalball'],
    'called_strike': ['strikecalled'],
    'swinging_strike': ['strikeswinging'],
    'foul': ['foul', 'foulball', 'foulballnotfieldable', 'foulballfieldable'],
    'hit_by_pitch': ['hitbypitch'],
    'hit_into_play': ['inplay'],
} %}
{# Trackman's own breaks are 4% larger than Statcast's. #}
{% set break_per_inch = 0.96 / 12 %}
{% set inferred_axis_degrees = 6 %}

with renamed as (
    select
        file_row,
        file,
        row_in_file,
        coalesce(pitchuid, pitchuuid, playid) as pitch_uid,
        if(pitch_uid is not null, hash(pitch_uid), null) as identity,
        date as game_date,
        coalesce(year(date), (select season from {{ ref('latest_season') }})) as game_year,
        {{ id_of("concat_ws(' ', 'game', date, gameid)") }} as game_pk,
        'R' as game_type,
        -- Excel writes a long id as 1.00007E+09, which several players then share.
        if(regexp_matches(pitcherid, '(?i)^\d[.,]?\d*e\+'), null, regexp_replace(pitcherid, '[.,]0+$', '')) as id,
        try_cast(id as bigint) as given_pitcher_id,
        pitcher as pitcher_name,
        {{ id_of("coalesce(id, concat_ws(' ', pitcher, pitcherteam))") }} as pitcher_key,
        {{ id_of("concat_ws(' ', batterid, batter)") }} as batter_key,
        {{ coded('pitcherthrows', hands) }} as listed_hand,
        median(relside) over (partition by file, date, gameid, pitcher, pitcherid, listed_hand) as usual_side,
        -- Rosters get hands wrong, and nobody lets go of the ball more than a foot to his glove's side.
        case
            when abs(usual_side) > 1 or listed_hand is null and usual_side != 0 then if(usual_side > 0, 'R', 'L')
            else listed_hand
        end as p_throws,
        {{ coded('batterside', hands) }} as stand,
        balls,
        strikes,
        outs as outs_when_up,
        {{ coded('pitchcall', calls) }} as description,
        {{ coded('taggedpitchtype', pitch_types) }} as tagged_type,
        {{ coded('autopitchtype', pitch_types) }} as automatic_type,
        relspeed as release_speed,
        -relside as release_pos_x,
        relheight as release_pos_z,
        extension as release_extension,
        spinrate as release_spin_rate,
        spinaxis,
        horzbreak,
        inducedvertbreak,
        platelocside + platelocheight is not null as is_located,
        -- StuffPro does not see the location, so any will do for it.
        if(is_located, -platelocside, 0) as plate_x,
        if(is_located, platelocheight, 2.5) as plate_z,
        vx0,
        vy0,
        vz0,
        ax0 as ax,
        ay0 as ay,
        az0 as az,
        exitspeed as launch_speed,
        angle as launch_angle,
        radians(coalesce(bearing, direction)) as spray
    from {{ ref('trackman_rows') }}
),

-- Devices state the same flight's break differently, so it comes from the flight where there is one.
moved as (
    select
        renamed.*,
        -- Most devices work the axis out from the movement, which would claim that no pitch has a seam-shifted wake.
        if(median(abs(lifts.axis_differential)) over (partition by file) > {{ inferred_axis_degrees }}, spinaxis, null)
            as spin_axis,
        (lifts.at_plate - lifts.at_release) ** 2 / 2 as feet_per_lift,
        coalesce({{ break_per_lift('x') }} * lifts.lift_x * feet_per_lift, -{{ break_per_inch }} * renamed.horzbreak)
            as pfx_x,
        coalesce(
            {{ break_per_lift('z') }} * lifts.lift_z * feet_per_lift + {{ extra_ride_ft() }},
            {{ break_per_inch }} * renamed.inducedvertbreak
        ) as pfx_z
    from renamed
    inner join {{ applied('int_pitch_spin', int_tracked_pitches='trackman_flights') }} as lifts using (file_row)
),

flown as (
    select
        * replace (
            {% for column in trajectory() %}
                if(feet_per_lift is null, ideal_{{ column }}, {{ column }}) as {{ column }}{{ ',' if not loop.last }}
            {% endfor %}
        ),
        quantile_cont(release_speed, 0.9) over (partition by game_pk, pitcher_key) - release_speed as slower_by,
        12 * pfx_x * {{ arm_side('p_throws') }} as run,
        12 * pfx_z as ride,
        case
            when slower_by + run + ride is null then null
            when slower_by < 4.5 and run >= 3 then if(run > ride, 'SI', 'FF')
            when slower_by < 2 and ride >= 10 then 'FF'
            when run >= 4 then 'CH'
            when slower_by < 7 and ride >= 5 then 'FC'
            when ride <= -5 then 'CU'
            when run <= -10 then 'ST'
            else 'SL'
        end as type_by_shape
    from {{ with_ideal_flight('moved') }}
)

select
    file_row,
    file,
    row_in_file,
    pitch_uid,
    identity,
    game_date,
    game_year,
    game_pk,
    game_type,
    given_pitcher_id,
    pitcher_name,
    pitcher_key as pitcher,
    batter_key as batter,
    p_throws,
    stand,
    balls,
    strikes,
    outs_when_up,
    true as lacks_runners,
    description,
    coalesce(tagged_type, automatic_type, type_by_shape) as pitch_type,
    case
        when tagged_type is not null then 'file'
        when automatic_type is not null then 'device'
        when type_by_shape is not null then 'shape'
    end as pitch_type_source,
    columns('^(release_|pfx_|launch_)'),
    {{ trajectory() | join(', ') }},
    spin_axis,
    is_located,
    {% for axis in 'xz' %}
        plate_{{ axis }} + coalesce(if(
            {{ is_abs_season('game_year') }},
            {{ travel(axis, seconds_to(front_of_plate_ft()), seconds_to(half_plate_ft())) }},
            null
        ), 0) as plate_{{ axis }},
    {% endfor %}
    -- A six-foot batter's.
    if({{ is_abs_season('game_year') }}, 3.21, 3.35) as sz_top,
    1.6 as sz_bot,
    125.42 + 100 * sin(spray) as hc_x,
    198.27 - 100 * cos(spray) as hc_y
from flown
