{# A game's version changes with its rows, its context, its players, any earlier day of its season, and the project. #}
{% macro note_changes() %}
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
        played.season,
        hash(
            sum(hash(played.digest, schedule.digest, challenged.digest))
                over (partition by played.season order by played.game_date),
            {{ quoted(run_query('select project_version()').rows[0][0] ~ command_line_vars()) }}
        ) as version
    from played
    left join schedule using (game_pk)
    left join challenged using (game_pk);

    {# From the rows themselves, so that every row falls in its season's range whatever its game's other rows say. #}
    create or replace table season_ranges as
    select game_year as season, count(distinct game_pk) as games, min(game_pk) as first_game, max(game_pk) as last_game
    from lake.pitches
    group by season;

    create table if not exists settled_games as from game_versions limit 0;
    {# A work file from 0.1.0 lacks it. #}
    alter table settled_games add column if not exists season integer;
    {% set is_outdated = 'true' if flags.FULL_REFRESH or flags.EMPTY
        else '(game_pk, version) not in (select (game_pk, version) from game_versions)' %}
    create table if not exists changed_seasons (season integer);
    insert into changed_seasons
    select season from settled_games where {{ is_outdated }}
    union
    select season from game_versions anti join settled_games using (game_pk, version);
    delete from settled_games where {{ is_outdated }};
    {# New code unsettles every game, and may have changed the columns too. #}
    insert into changed_seasons select null where not exists (from settled_games);
{% endmacro %}


{% macro settle_changes() %}
    {% do run_query('create or replace table settled_games as from game_versions; delete from changed_seasons') %}
{% endmacro %}


{# A post-hook for a model that every season reads: a row that has changed or gone changes them all. #}
{% macro change_all_seasons_if_revised(columns) %}
    {% set seen = this.identifier ~ '_seen' %}
    create table if not exists {{ seen }} as select {{ columns }} from {{ this }} limit 0;
    insert into changed_seasons select null from (from {{ seen }} except select {{ columns }} from {{ this }}) limit 1;
    create or replace table {{ seen }} as select {{ columns }} from {{ this }}
{% endmacro %}


{# Whether every season but the latest is as it was last published.

   `changed_seasons` only grows until then, so that models running side by side never conflict.
   NULL there stands for every season. #}
{% macro is_only_latest_changed() %}
    {{ return(run_query('
        select latest is not null and not exists (from changed_seasons where season is distinct from latest)
        from (select max(season) as latest from season_ranges)
    ').rows[0][0]) }}
{% endmacro %}
