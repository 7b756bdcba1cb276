{# A table in which a refresh rebuilds only the games that have changed.

   It suits a model with a `game_pk` whose rows come from that game and earlier ones of its season, and from no fitted
   model. A game is settled once a whole build has published it, and until its version changes. #}
{% materialization by_game, adapter='duckdb' %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set games = run_query(
        'select game_pk from game_versions anti join settled_games using (game_pk) order by game_pk'
    ).columns[0].values() | map('int') | list %}
    {% set settled = run_query('select count(*) from settled_games').rows[0][0] %}

    {% if existing and existing.is_view %}
        {% do adapter.drop_relation(existing) %}
    {% endif %}
    {% call statement('main') %}
        {% if existing and existing.is_table and settled > games | length %}
            delete from {{ table }} where game_pk not in (select game_pk from settled_games);
            {% if games %}
                {# DuckDB carries the range through joins and windows, down to the scans. #}
                insert into {{ table }} select * from ({{ sql }})
                where game_pk between {{ games[0] }} and {{ games[-1] }} and game_pk in ({{ games | join(', ') }})
            {% endif %}
        {% else %}
            create or replace table {{ table }} as ({{ sql }})
        {% endif %}
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}
