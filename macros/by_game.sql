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


{# A game's version changes with its rows, its context, its players, any earlier day of its season, and the project. #}
{% macro unsettle_changed_games() %}
    create or replace table game_versions as
    with players as (select player_id, hash(players) as digest from lake.players),

    schedule as (select game_pk, hash(games) as digest from lake.games),

    challenged as (select game_pk, sum(hash(challenges)) as digest from lake.challenges group by game_pk),

    played as (
        select
            game_pk,
            min(game_year) as season,
            min(game_date) as game_date,
            sum(hash(hash(pitches, pitchers.digest, batters.digest))) as digest
        from lake.pitches
        left join players as pitchers on pitches.pitcher = pitchers.player_id
        left join players as batters on pitches.batter = batters.player_id
        group by game_pk
    )

    select
        game_pk,
        hash(
            sum(hash(played.digest, schedule.digest, challenged.digest)) over (partition by season order by game_date),
            {{ quoted(run_query('select project_version()').rows[0][0] ~ command_line_vars()) }}
        ) as version
    from played
    left join schedule using (game_pk)
    left join challenged using (game_pk);

    create table if not exists settled_games as from game_versions limit 0;
    delete from settled_games
    {% if not (flags.FULL_REFRESH or flags.EMPTY) %}
        where (game_pk, version) not in (select (game_pk, version) from game_versions)
    {% endif %};
{% endmacro %}


{% macro settle_games() %}
    {% do run_query('create or replace table settled_games as from game_versions') %}
{% endmacro %}
