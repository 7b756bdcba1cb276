{# Copies the marts to sabermart.duckdb, but only after a whole build in which everything passed. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set obstacle = obstacle_to_publishing(results) %}
        {% if obstacle %}
            {% do log('Not published: ' ~ obstacle ~ '. Any earlier sabermart.duckdb is unchanged.', info=true) %}
        {% else %}
            {% do copy_marts_to(run_query('select new_draft()').rows[0][0]) %}
            {% do settle_games() %}
            {% set settings = quoted(command_line_vars()) %}
            {% do log('Published ' ~ run_query('select release_draft(' ~ settings ~ ')').rows[0][0], info=true) %}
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


{% macro copy_marts_to(path) %}
    {% set marts = [] %}
    {% for node in graph.nodes.values() if node.resource_type == 'model' and node.fqn[1] == 'marts' %}
        {% do marts.append(node) %}
    {% endfor %}
    {# BI tools' DuckDB 1.x drivers refuse newer formats. #}
    {% do run_query('attach ' ~ quoted(path) ~ " as draft (storage_version 'v1.0.0')") %}
    {% for mart in marts | sort(attribute='alias') %}
        {% set copy = 'draft.main.' ~ adapter.quote(mart.alias) %}
        {% call statement('copy_' ~ mart.alias, auto_begin=false) %}
            begin;
            create table {{ copy }} as select * from {{ mart.relation_name }};
            comment on table {{ copy }} is {{ quoted(mart.description | trim) }};
            {% for column in mart.columns.values() %}
                comment on column {{ copy }}.{{ adapter.quote(column.name) }} is {{ quoted(column.description | trim) }};
            {% endfor %}
            commit;
        {% endcall %}
    {% endfor %}
    {# Unlike detach, checkpoint reports a full disk. #}
    {% do run_query('checkpoint draft; detach draft') %}
{% endmacro %}
