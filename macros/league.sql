{# Ends the model int_league_<subject>, whose last step, `measured`, has `season`, `segment` and `figures`.

   A season that can stand for the league keeps what it measured. Any other gets its yardstick's, or the reference
   set's if that season measured nothing, as one from before Statcast would. #}
{% macro measured_or_borrowed(subject, figures) -%}
    {% set columns = 'segment, ' ~ figures | join('::double, ') ~ '::double' %}
    , known (season, is_reference, segment, {{ figures | join(', ') }}) as (
        select season, false, {{ columns }} from measured
        {% if is_incremental() %}
            union all
            select season, false, {{ columns }} from {{ this }} where not {{ in_stale_seasons() }}
        {% endif %}
        union all
        select season, true, segment
            {%- for figure in figures %}, any_value(value) filter (where figure = '{{ figure }}'){% endfor %}
        from {{ ref('stg_reference_figures') }}
        where subject = '{{ subject }}'
        group by season, segment
    ),

    yardsticks as (
        select
            *,
            source = 'reference'
            or source != 'lake' and yardstick_season not in (select season from known where not is_reference)
                as is_reference
        from {{ ref('int_yardsticks') }}
        where {{ in_stale_seasons() }}
    )

    select yardsticks.season, known.* exclude (season, is_reference)
    from yardsticks
    inner join known
        on yardsticks.is_reference = known.is_reference
            and if(yardsticks.is_reference, reference_season, yardstick_season) = known.season
{%- endmacro %}


{% macro stands_for_league() -%}
    season in (select season from {{ ref('int_yardsticks') }} where source = 'lake')
{%- endmacro %}
