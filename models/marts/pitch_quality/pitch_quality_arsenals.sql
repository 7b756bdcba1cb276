{{ config(materialized='incremental') }}

with outings as (
    select * from {{ ref('int_outing_grades') }}
    where {{ in_stale_seasons() }}
),

scales as (
    select * from {{ ref('int_league_pitch_grades') }}
    where {{ in_stale_seasons() }}
),

player_seasons as (
    select * from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

categories as (
    select
        season,
        pitcher_id as player_id,
        pitcher_hand,
        pitch_type,
        pitch_category
    from outings
    group by season, pitcher_id, pitcher_hand, pitch_type, pitch_category
    qualify row_number() over (
            partition by season, pitcher_id, pitcher_hand, pitch_type order by sum(pitches) desc, pitch_category asc
        ) = 1
),

averaged as (
    select
        season,
        pitcher_id as player_id,
        pitcher_hand,
        pitch_type,
        sum(pitches) / sum(sum(pitches)) over (partition by season, pitcher_id, pitcher_hand) as usage,
        {% for column in ['release_speed', 'arm_side_break_in', 'induced_vertical_break_in'] %}
            sum({{ column }}_sum) / sum(pitches) as {{ column }},
        {% endfor %}
        {{ pitch_quality_line() }},
        sum(pitches) >= 100 and not bool_and(is_position_player) as is_qualified
    from outings
    group by season, pitcher_id, pitcher_hand, pitch_type
),

scaled as (
    select
        averaged.*,
        {{ plus_grades() }}
    from averaged
    left join scales using (season)
)

select
    season,
    player_id as pitcher_id,
    player_seasons.name,
    player_seasons.teams,
    pitcher_hand,
    pitch_type,
    categories.pitch_category,
    scaled.* exclude (season, player_id, pitcher_hand, pitch_type),
    {{ percentiles('pitch_quality_arsenals') }}
from scaled
inner join categories using (season, player_id, pitcher_hand, pitch_type)
left join player_seasons using (season, player_id)
order by season, player_id, pitcher_hand, pitch_type
