with season_games as (
    select distinct
        season,
        game_pk
    from {{ ref('stg_pitches') }}
),

digests as (
    select
        season,
        hash(file_name) as digest
    from {{ ref('stg_months') }}
    union all
    select
        season_games.season,
        hash(games) as digest
    from {{ ref('stg_games') }} as games  -- noqa: AL05
    inner join season_games using (game_pk)
    union all
    select
        season_games.season,
        hash(challenges) as digest
    from {{ ref('stg_challenges') }} as challenges  -- noqa: AL05
    inner join season_games using (game_pk)
    union all
    select
        season_players.season,
        hash(players) as digest
    from {{ ref('int_players') }} as players  -- noqa: AL05
    inner join {{ ref('int_season_players') }} as season_players using (player_id)
)

select
    season,
    hash(sum(hash(digest))) as version
from digests
group by season
