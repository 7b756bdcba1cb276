{{ config(materialized='incremental') }}

{% set figures = [] %}

with outings as (
    select * from {{ ref('int_outing_grades') }}
    where {{ in_stale_seasons() }} and not is_position_player
),

pitchers as (
    select
        season,
        pitcher_id as player_id,
        {{ pitch_quality_line() }}
    from outings
    group by season, pitcher_id
),

qualified as (
    select
        pitchers.*,
        player_seasons.is_qualified_pitcher as is_qualified
    from pitchers
    inner join {{ ref('int_player_seasons') }} as player_seasons using (season, player_id)
),

measured as (
    select
        {% for grade in pitch_grades() %}
            {% do figures.extend([grade ~ '_mean', grade ~ '_sd']) %}
            weighted_avg({{ grade }}, pitches) as {{ grade }}_mean,
            nullif(stddev_pop({{ grade }}) filter (where is_qualified), 0) as {{ grade }}_sd,
        {% endfor %}
        season,
        'all' as segment
    from qualified
    group by season
)

{{ measured_or_borrowed('pitch_grades', figures) }}
