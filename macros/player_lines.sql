{# Tables of standard lines for `role`, batter or pitcher. `line` is the aggregate over his games. #}

{% macro season_lines(role, line) -%}
    select
        player_games.season,
        player_games.{{ role }}_id,
        player_seasons.name,
        player_seasons.teams,
        {{ line }},
        weights.is_provisional
    from {{ ref('int_' ~ role ~ '_games') }} as player_games
    inner join (select season, is_provisional from {{ ref('int_linear_weights') }}) as weights using (season)
    inner join {{ ref('int_player_seasons') }} as player_seasons
        on player_games.season = player_seasons.season and player_games.{{ role }}_id = player_seasons.player_id
    where {{ in_stale_seasons() }} and player_games.game_type = 'R'
    group by all
    order by all
{%- endmacro %}


{# A stint is an unbroken spell with one club within a regular season. #}
{% macro stint_lines(role, line) -%}
    {% set season_so_far = '(partition by season, ' ~ role ~ '_id order by stint_date, is_resumed, game_pk)' %}
    with moves as (
        select
            *,
            coalesce(team != lag(team) over {{ season_so_far }}, false) as has_moved
        from {{ ref('int_' ~ role ~ '_games') }}
        inner join (
            select game_pk, player_id as {{ role }}_id, is_home, stint_date, is_resumed
            from {{ ref('int_player_games') }}
            where {{ in_stale_seasons() }}
        ) as dates using (game_pk, {{ role }}_id, is_home)
        where {{ in_stale_seasons() }}
    ),

    stint_games as (
        select
            *,
            1 + (count_if(has_moved) over {{ season_so_far }})::integer as stint
        from moves
    )

    select
        stint_games.season,
        stint_games.{{ role }}_id,
        stint_games.stint,
        players.name,
        stint_games.team,
        min(stint_games.stint_date) as first_date,
        max(stint_games.stint_date) as last_date,
        {{ line }}
    from stint_games
    inner join {{ ref('int_players') }} as players on stint_games.{{ role }}_id = players.player_id
    group by all
    order by all
{%- endmacro %}
