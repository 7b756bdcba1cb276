{# Copies the marts to sabermart.duckdb, but only after a whole build in which everything passed. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set obstacle = obstacle_to_publishing(results) %}
        {% if obstacle %}
            {% do log('Not published: ' ~ obstacle ~ '. Any earlier sabermart.duckdb is unchanged.', info=true) %}
        {% else %}
            {% set file = run_query('select publish(' ~ quoted(tojson(publishing_plan(results))) ~ ')').rows[0][0] %}
            {% do log('Published ' ~ file, info=true) %}
            {% do run_query(
                'create or replace table home.published_seasons as select season, version, ' ~ code_version()
                ~ ' as code_version from ' ~ graph.nodes['model.sabermart.stale_seasons'].relation_name
                ~ ' where version is not null'
            ) %}
        {% endif %}
    {% endif %}
{% endmacro %}


{% macro obstacle_to_publishing(results) %}
    {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn'])
        | map(attribute='node.unique_id') | list %}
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


{% macro is_published(node) %}
    {{ return(
        node.resource_type == 'model' and node.config.materialized != 'ephemeral'
        and node.config.meta.get('is_published', true)
    ) }}
{% endmacro %}


{# What `Hooks.publish` is told. #}
{% macro publishing_plan(results) %}
    {% set marts = [] %}
    {% for node in graph.nodes.values() if is_published(node) %}
        {% set columns = {} %}
        {% for column in node.columns.values() %}
            {% do columns.update({column.name: column.description | trim}) %}
        {% endfor %}
        {% do marts.append({
            'name': node.alias,
            'relation': node.relation_name,
            'description': node.description | trim,
            'columns': columns,
            'is_by_season': is_by_season(node),
        }) %}
    {% endfor %}
    {% set seasons = run_query('select distinct left(file_name, 4) from lake.months order by all') %}
    {% set code = results | map(attribute='node.compiled_code', default='') | select | join('\n') %}
    {{ return({
        'marts': marts,
        'seasons': seasons.columns[0] | map('int') | list,
        'first_stale_season': run_query(first_stale_season()).rows[0][0] | int,
        'settings': command_line_vars(),
        'reads_files': modules.re.search(reads_a_file(), code, modules.re.IGNORECASE) is not none,
    }) }}
{% endmacro %}


{# A reader of DuckDB's or of Python's, or a file's name. With one of those, no build can be known to change nothing. #}
{% macro reads_a_file() -%}
    \b(read_\w+|\w+_scan|st_read|glob|open)\s*\(|\b(from|join)\s+'[^']*[./]|\.(csv|tsv|parquet|json|xlsx)\b
{%- endmacro %}
