{# A table in which a refresh rebuilds only the latest season, when no other has changed.

   It suits a model with a `season` whose rows come from that season's games, from fitted models, and from models
   with the `change_all_seasons_if_revised` hook. #}
{% materialization by_season, adapter='duckdb' %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set latest = latest_season() %}

    {% if existing and existing.is_table and latest.is_only_change %}
        {% set columns = adapter.get_columns_in_relation(table) | map(attribute='name') | list %}
        {% call statement('main') %}
            delete from {{ table }} where season = {{ latest.season }};
            insert into {{ table }}
            select * from ({{ sql | replace(is_being_rebuilt(), in_season(latest, ['game_pk'])) }})
            where {{ in_season(latest, columns) }}
        {% endcall %}
    {% else %}
        {% call statement('main') %}
            {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
            {{ create_table_as(false, table, sql) }}
        {% endcall %}
    {% endif %}
    {% do adapter.commit() %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}


{# Marks where a `by_season` model reads events, for when DuckDB cannot carry the season down to them. #}
{% macro is_being_rebuilt() -%}
    true /* being rebuilt */
{%- endmacro %}


{# The range of games repeats what the season says, but DuckDB can carry it through joins. #}
{% macro in_season(latest, columns) -%}
    season = {{ latest.season }}
    {%- if 'game_pk' in columns %} and game_pk between {{ latest.first_game }} and {{ latest.last_game }}{% endif %}
{%- endmacro %}


{# For a data test of a `by_season` mart: a refresh skips the seasons that have passed. `dbt test` checks all. #}
{% macro is_untested() -%}
    {% set latest = latest_season() if execute and flags is defined and flags.WHICH == 'build' %}
    {{- in_season(latest, ['game_pk']) if latest and latest.is_only_change else 'true' -}}
{%- endmacro %}
