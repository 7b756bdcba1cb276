-- A row per pitcher, season and pitch type, and one with no type for all his pitches.
with pitches as (
    select
        *,
        at_bat_number not in (select unlocated.at_bat_number from {{ ref('unlocated_rows') }} as unlocated)
            as is_located,
        stuff_whiff_prob + stuff_foul_prob + stuff_in_play_prob as swing_prob
    from {{ ref('int_tracked_pitches') }}
    inner join {{ ref('pitch_grades') }} using (at_bat_number)
),

averaged as (
    select
        season,
        abs(pitcher_id) as pitcher_key,
        pitcher_hand,
        pitch_type,
        count(*)::integer as pitches,
        {% for column in [
            'release_speed', 'arm_side_break_in', 'induced_vertical_break_in', 'release_spin_rate', 'spin_efficiency',
        ] %}
            avg({{ column }}) as {{ column }},
        {% endfor %}
        -- Over his real swings, as in the warehouse, or without any over those to be expected.
        coalesce(avg({{ whiff_per_swing('stuff_') }}) filter (where is_swing), sum(stuff_whiff_prob) / sum(swing_prob))
            as stuff_whiff_rate,
        avg(stuff_pro) as stuff_pro,
        avg(pitch_pro) filter (where is_located) as pitch_pro,
        avg(pitch_pro - stuff_pro) filter (where is_located) as location_pro
    from pitches
    group by season, pitcher_key, pitcher_hand, rollup (pitch_type)
),

scaled as (
    select
        averaged.*,
        pitches / max(pitches) over (partition by season, pitcher_key, pitcher_hand) as usage,
        {{ plus_grades() }}
    from averaged
    left join {{ ref('int_league_pitch_grades') }} using (season)
)

select
    season,
    pitchers.pitcher_id,
    pitchers.pitcher,
    pitcher_hand,
    pitch_type,
    scaled.pitches,
    usage,
    scaled.* exclude (
        season, pitcher_key, pitcher_hand, pitch_type, pitches, usage, stuff_pro, pitch_pro, location_pro,
        stuff_pro_plus, pitch_pro_plus, location_pro_plus
    ),
    {% for grade in ['stuff_pro', 'pitch_pro'] %}
        {{ grade }},
        {{ grade }}_plus,
        if(
            pitch_type is null,
            {{ percentile_by_cuts('pitch_quality_pitchers', grade) }},
            {{ percentile_by_cuts('pitch_quality_arsenals', grade) }}
        ) as {{ grade }}_percentile,
    {% endfor %}
    location_pro,
    location_pro_plus
from scaled
inner join {{ ref('pitchers') }} as pitchers using (season, pitcher_key)
order by
    season asc,
    pitchers.pitcher asc,
    pitcher_key asc,
    pitcher_hand asc,
    pitch_type is null,
    scaled.pitches desc,
    pitch_type asc
