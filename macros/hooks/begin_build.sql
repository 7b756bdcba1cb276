{# Before any model runs: stops a build that cannot work, and forgets the seasons that can no longer be trusted. #}
{% macro begin_build() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% do refuse_hopeless_build() %}
        {% set folder = quoted(invocation_args_dict.project_dir) %}
        {% do run_query('select begin_build(' ~ folder ~ ', ' ~ shares_seasons() ~ ')') %}

        {% set selected = [] %}
        {% for id in selected_resources if id in graph.nodes and is_by_season(graph.nodes[id]) %}
            {% do selected.append(graph.nodes[id]) %}
        {% endfor %}
        {% set starts_afresh = selected and (flags.FULL_REFRESH or flags.EMPTY) %}
        {% set is_outdated = 'true' if starts_afresh else 'code_version != ' ~ code_version() %}
        {% do run_query('delete from home.published_seasons where ' ~ is_outdated) %}

        {% if run_query('select 1 from home.published_seasons limit 1').rows %}
            {# A run that never published may have rewritten them, so they stay stale even if its change is undone. #}
            {% do run_query('delete from home.published_seasons where season >= (' ~ first_stale_season() ~ ')') %}
        {% else %}
            {# New code may have other columns, and a table is quicker made than emptied and filled. #}
            {% for node in selected if is_replaced_by_season(node) %}
                {% set table = adapter.get_relation(node.database, node.schema, node.alias) %}
                {% if table %}{% do adapter.drop_relation(table) %}{% endif %}
            {% endfor %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro refuse_hopeless_build() %}
    {% if not flags.EMPTY and not run_query('select 1 from lake.months limit 1').rows %}
        {% do exceptions.raise_compiler_error(run_query('select empty_lake_advice()').rows[0][0]) %}
    {% endif %}
    {% for name in var('model_settings') if 'model.sabermart.fit_' ~ name not in graph.nodes %}
        {% do exceptions.raise_compiler_error('model_settings names no model of model_status: ' ~ name) %}
    {% endfor %}
{% endmacro %}


{# Whether a user's project has a model that is refreshed by season, or stands in for a model or seed of ours. #}
{% macro shares_seasons() %}
    {% set own = graph.nodes.values() | rejectattr('package_name', 'eq', 'sabermart') | list %}
    {% set read_by_ours = graph.nodes.values() | selectattr('package_name', 'eq', 'sabermart')
        | map(attribute='depends_on.nodes', default=[]) | sum(start=[]) %}
    {% for node in own if is_by_season(node) or node.unique_id in read_by_ours %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# An expression that changes with the project's code and with the vars of this command. #}
{% macro code_version() -%}
    project_version() || {{ quoted(tojson(command_line_vars(), sort_keys=true)) }}
{%- endmacro %}


{% macro command_line_vars() %}
    {{ return(invocation_args_dict.get('vars', {})) }}
{% endmacro %}


{% macro quoted(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}
