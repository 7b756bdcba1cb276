{# By table, what each `_percentile` column ranks, signed so that more is better. #}
{% macro ranked_figures() -%}
    {% set execution = {
        'execution_score': 'execution_score_flat', 'expected_execution_score': 'expected_execution_score_flat',
    } %}
    {% set grades = {'stuff_pro': 'stuff_pro_plus', 'pitch_pro': 'pitch_pro_plus', 'location_pro': 'location_pro_plus'} %}
    {{ return({
        'batter_seasons': dict(
            woba='woba', strikeout_rate='-strikeout_rate', walk_rate='walk_rate', chase_rate='-chase_rate', **execution
        ),
        'pitcher_seasons': dict(
            ra9='-ra9', fip='-fip', strikeout_rate='strikeout_rate', walk_rate='-walk_rate', **execution
        ),
        'contact_batters': {'qc_plus': 'qc_plus', 'qc_plus_neutral': 'qc_plus_neutral'},
        'contact_pitchers': {'qc_plus': '-qc_plus', 'qc_plus_neutral': '-qc_plus_neutral'},
        'pitch_quality_pitchers': grades,
        'pitch_quality_arsenals': grades,
        'framing_catchers': {
            'expected_strike_difference': 'expected_strike_difference / called_pitches',
            'framing_runs': 'framing_runs_per_1000',
        },
        'framing_umpires': {'accuracy': 'accuracy_above_expected'},
        'projections_batters': {'projected_wobacon': 'projected_wobacon'},
        'projections_pitchers': {'projected_ra9': '-projected_ra9'},
    }) }}
{%- endmacro %}


{# Whom a row of `table` is ranked among, within its season. #}
{% macro ranked_segment(table) -%}
    {{ 'pitch_type' if table == 'pitch_quality_arsenals' else "'all'::varchar" }}
{%- endmacro %}


{# The `_percentile` columns of `table`: 0 to 100 among the league's qualified players, with 100 the best. #}
{% macro percentiles(table) -%}
    {% for name, value in ranked_figures()[table].items() %}
        {% set is_ranked = 'is_qualified and ' ~ value ~ ' is not null' %}
        case
            when not ({{ is_ranked }}) then null
            when not {{ stands_for_league() }} then {{ percentile_by_cuts(table, name) }}
            else round(100 * percent_rank() over (
                partition by season, {{ ranked_segment(table) }}, {{ is_ranked }} order by round({{ value }}, 9)
            ))
        end::integer as {{ name }}_percentile{{ ',' if not loop.last }}
    {% endfor %}
{%- endmacro %}


{# A percentile is the number of its 100 cut points that the figure is above. #}
{% macro percentile_by_cuts(table, name) -%}
    (
        select sum((cut < {{ ranked_figures()[table][name] }})::integer)::integer
        from {{ ref('int_percentile_cuts') }}
        where cut_subject = '{{ table }}.{{ name }}_percentile'
            and cut_season = season and cut_segment = {{ ranked_segment(table) }}
    )
{%- endmacro %}
