{# A table in which a refresh rebuilds only the games that have changed.

   It suits a model with a `game_pk` whose rows come from that game and earlier ones of its season, and from no fitted
   model. A game is settled once a whole build has published it, and until its version changes. #}
{% materialization by_game, adapter='duckdb' %}
    {% set existing = load_cached_relation(this) %}
    {% set changed = game_list('game_versions anti join settled_games using (game_pk)') %}
    {% set settled = run_query('select count(*) from settled_games').rows[0][0] %}
    {% set is_refresh = existing and existing.is_table and settled > changed | length %}

    {% set queries = [] %}
    {% for games in (changed if is_refresh else game_list('game_versions')) | batch(var('games_at_once')) %}
        {% set query %}
            {# DuckDB carries the range through joins and windows, down to the scans. #}
            select * from ({{ sql }}) where game_pk between {{ games[0] }} and {{ games[-1] }}
            {% if is_refresh %}and game_pk in ({{ games | join(', ') }}){% endif %}
        {% endset %}
        {% do queries.append(query) %}
    {% endfor %}
    {{ return(write_in_parts(queries, 'game_pk not in (select game_pk from settled_games)' if is_refresh)) }}
{% endmaterialization %}


{% macro game_list(games) %}
    {{ return(fromjson(run_query(
        'select coalesce(list(game_pk order by game_pk), [])::varchar from ' ~ games
    ).rows[0][0])) }}
{% endmacro %}
