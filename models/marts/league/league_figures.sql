{% set subjects = [
    'batters', 'contact', 'pitch_drivers', 'pitch_grades', 'pitchers', 'run_expectancy', 'situations',
] %}
{% set ranked = [] %}
{% for table, figures in ranked_figures().items() %}
    {% for name, value in figures.items() %}
        {% do ranked.append((table, name, value)) %}
    {% endfor %}
{% endfor %}

with qualified as (
    {% for table, name, value in ranked %}
        select
            season,
            '{{ table }}.{{ name }}_percentile' as subject,
            {{ ranked_segment(table) }} as segment,
            ({{ value }})::double as value
        from {{ ref(table) }}
        where {{ name }}_percentile is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- Each cut point lies where a rank rounds up to the next percentile.
own_cuts as (
    select
        season,
        subject,
        segment,
        unnest(list_transform(range(1, 101), lambda place: format('{:03}', place))) as figure,
        unnest(quantile_cont(value, list_transform(range(100), lambda place: (place + 0.5) / 100))) as value
    from qualified
    where {{ stands_for_league() }}
    group by season, subject, segment
)

select * from own_cuts
union all
select * from {{ ref('int_percentile_cuts') }}
{% for subject in subjects %}
    union all
    select
        season,
        '{{ subject }}' as subject,
        segment,
        figure,
        value
    from (
        unpivot {{ ref('int_league_' ~ subject) }}  -- noqa: PRS
        on columns(* exclude (season, segment)) into name figure value value
    ) as figures  -- noqa: AL05
{% endfor %}
order by season, subject, segment, figure
