{# A table in which a refresh rebuilds only the latest season, when no other has changed.

   It suits a model with a `season` whose rows come from that season's games, from fitted models, and from models
   with the `change_all_seasons_if_revised` hook. #}
{% materialization by_season, adapter='duckdb' %}
    {% set existing = load_cached_relation(this) %}
    {% set seasons = season_ranges() %}
    {% set is_refresh = existing and existing.is_table and is_only_latest_changed() %}
    {% set columns = get_column_schema_from_query(get_empty_subquery_sql(sql)) | map(attribute='name') | list %}

    {% set queries = [] %}
    {% for part in ([seasons[-1:]] if is_refresh else in_parts(seasons)) %}
        {% set events_narrowed = sql | replace(is_being_rebuilt(), in_seasons(part)) %}
        {% do queries.append('select * from (' ~ events_narrowed ~ '\n) where ' ~ in_seasons(part, columns)) %}
    {% endfor %}
    {{ return(write_in_parts(queries, 'season = ' ~ seasons[-1].season if is_refresh)) }}
{% endmaterialization %}


{# Marks where a `by_season` model reads events, for when DuckDB cannot carry the season down to them. #}
{% macro is_being_rebuilt() -%}
    true /* being rebuilt */
{%- endmacro %}


{# For a data test of a `by_season` mart: a refresh skips the seasons that have passed. `dbt test` checks all. #}
{% macro is_untested() -%}
    {% set is_refresh = execute and flags is defined and flags.WHICH == 'build' and is_only_latest_changed() %}
    {{- in_seasons(season_ranges()[-1:]) if is_refresh else 'true' -}}
{%- endmacro %}
