{{ config(materialized='incremental') }}

with measured as (
    select
        season,
        'all' as segment,
        {% for measure in pitcher_measures() %}
            sum({{ measure }}) / sum(batters_faced) as {{ measure }},
        {% endfor %}
        27 * sum(runs) / nullif(sum(outs), 0) as ra9
    from {{ ref('int_pitcher_projection_rows') }}
    where {{ in_stale_seasons() }} and runs is not null
    group by season
)

{{ measured_or_borrowed('pitchers', pitcher_measures() | list + ['ra9']) }}
