-- One row per season: the league's average pitch, and the spread among qualified pitchers.
{% set grades = ['stuff_pro', 'pitch_pro', 'location_pro'] %}

with outings as (
    select * from {{ ref('int_outing_grades') }}
    where not is_position_player
),

pitchers as (
    select
        season,
        {{ pitch_quality_line() }}
    from outings
    group by season, pitcher_id
),

qualified as (
    select
        *,
        {{ has_share_of_most('pitches') }} as is_qualified
    from pitchers
)

select
    {% for grade in grades %}
        weighted_avg({{ grade }}, pitches) as {{ grade }}_mean,
        nullif(stddev_pop({{ grade }}) filter (where is_qualified), 0) as {{ grade }}_sd,
    {% endfor %}
    season
from qualified
group by season
