{# Stops on an empty lake, records this invocation's flags and vars for Python models, and notes what has changed. #}
{% macro start_build() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% if not flags.EMPTY and not run_query('select 1 from lake.pitches limit 1').rows %}
            {% do exceptions.raise_compiler_error(run_query('select empty_lake_advice()').rows[0][0]) %}
        {% endif %}
        {% for name in var('model_settings') if 'model.sabermart.fit_' ~ name not in graph.nodes %}
            {% do exceptions.raise_compiler_error('model_settings names no model of model_status: ' ~ name) %}
        {% endfor %}
        create or replace table build_settings as
        select {{ quoted(tojson({
            'is_full_refresh': flags.FULL_REFRESH or false,
            'is_empty': flags.EMPTY or false,
            'refit_share': var('refit_share'),
            'model_settings': var('model_settings'),
        })) }} as settings;
        {{ note_changes() }}
    {% endif %}
{% endmacro %}


{% macro command_line_vars() %}
    {{ return(tojson(invocation_args_dict.get('vars', {}), sort_keys=true)) }}
{% endmacro %}


{% macro quoted(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}
