{# Copies the marts to sabermart.duckdb, but only after a whole build in which everything passed. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set obstacle = obstacle_to_publishing(results) %}
        {% if obstacle %}
            {% do log('Not published: ' ~ obstacle ~ '. Any earlier sabermart.duckdb is unchanged.', info=true) %}
        {% else %}
            {% set arguments = quoted(tojson(publishing_plan())) ~ ', ' ~ quoted(command_line_vars()) %}
            {% do log('Published ' ~ run_query('select publish(' ~ arguments ~ ')').rows[0][0], info=true) %}
            {% do settle_changes() %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro obstacle_to_publishing(results) %}
    {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn']) | map(attribute='node.unique_id') | list %}
    {% set required = graph.nodes.values() | selectattr('resource_type', 'in', ['model', 'seed', 'test'])
        | rejectattr('config.materialized', 'eq', 'ephemeral') | map(attribute='unique_id') %}
    {% if flags.EMPTY %}
        {{ return('an --empty build has no rows') }}
    {% elif passed | length < results | length %}
        {{ return('a model or test failed') }}
    {% elif required | reject('in', passed) | list %}
        {{ return('only a whole `dbt build` publishes') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# The arguments of warehouse/publishing.py. #}
{% macro publishing_plan() %}
    {% set seasons = season_ranges() %}
    {% set marts = [] %}
    {% for node in graph.nodes.values() if node.resource_type == 'model' and node.fqn[1] == 'marts' %}
        {% set columns = {} %}
        {% for column in node.columns.values() %}
            {% do columns.update({column.name: column.description | trim}) %}
        {% endfor %}
        {% set parts = [] %}
        {% for part in in_parts(seasons[:-1]) + [seasons[-1:]] if 'by_season' in node.tags %}
            {% do parts.append(in_seasons(part, columns)) %}
        {% endfor %}
        {% do marts.append({
            'name': node.alias,
            'relation': node.relation_name,
            'description': node.description | trim,
            'columns': columns,
            'parts': parts,
        }) %}
    {% endfor %}
    {{ return({
        'marts': marts, 'latest_season': seasons[-1].season | int, 'is_only_change': is_only_latest_changed(),
    }) }}
{% endmacro %}
