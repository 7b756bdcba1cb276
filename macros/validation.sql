{# One row per metric from a row with a column for each. #}
{% macro metric_rows(metrics) -%}
    unnest({{ metrics }}) as metric, unnest([{{ metrics | join('::double, ') }}::double]) as value
{%- endmacro %}


{# The weight below a value, plus half the weight tied with it. #}
{% macro weighted_rank(value, weight, partition) -%}
    sum({{ weight }}) over (partition by {{ partition }} order by {{ value }} range unbounded preceding)
    - sum({{ weight }}) over (partition by {{ partition }}, {{ value }}) / 2
{%- endmacro %}


{# Deals each subject's events into two random halves, and averages the halves at each sample size. #}
{% macro split_halves(subject, events, identity, unit, sizes, metrics) -%}
    select '{{ subject }}' as subject, '{{ unit }}' as unit, season, member, sample_size, half, {{ metric_rows(metrics) }}
    from (
        select
            season,
            member,
            sample_size,
            half,
            {% for metric in metrics %}
                sum(sum({{ metric }})) over smaller / sum(count({{ metric }})) over smaller as {{ metric }},
            {% endfor %}
            sum(count(*)) over smaller as dealt
        from (
            select
                *,
                hash({{ identity }}) as member,
                row_number() over (partition by season, member order by shuffle) as place,
                place % 2 as half,
                case {% for size in sizes %}when place <= {{ size }} then {{ size }} {% endfor %}end as sample_size
            from {{ events }}
        ) as places
        where sample_size is not null
        group by season, member, sample_size, half
        window smaller as (partition by season, member, half order by sample_size)
    ) as halves
    where 2 * dealt = sample_size
{%- endmacro %}
