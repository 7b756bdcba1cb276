-- One club's games or one player's are no sample of the league, however many they are. So games count only as far as
-- four fifths of the clubs have played their share.
{% set clubs = 30 %}
{% set fewest_at_bats = 40 %}

with games as (
    select
        *,
        game_type = 'R' and has_nearly_every_at_bat and at_bats >= {{ fewest_at_bats }} as is_counted
    from {{ ref('int_games') }}
),

club_games as (
    select
        season,
        team,
        count(*) as games
    from games, unnest([home_team, away_team]) as clubs (team)
    where is_counted and team is not null
    group by all
),

shares as (
    select
        season,
        {{ clubs // 2 }} * coalesce(list(games order by games desc)[{{ clubs * 4 // 5 }}], 0) as games
    from club_games
    group by season
),

reference as (
    select distinct season from {{ ref('stg_reference_figures') }}
),

seasons as (
    select
        season,
        least(count_if(games.is_counted), any_value(shares.games))::integer as league_wide_games,
        if(bool_or(games.is_simulated) or not exists (select 1 from reference), 0, {{ var('league_games') | int }})
            as games_needed
    from games
    left join shares using (season)
    group by season
),

lenders as (
    select
        seasons.*,
        max(if(league_wide_games >= games_needed, seasons.season, null)) over (order by seasons.season) as lake_season,
        coalesce(reference.season, (select min(earliest.season) from reference as earliest)) as nearest_reference
    from seasons
    asof left join reference on seasons.season >= reference.season
)

select
    * exclude (lake_season, nearest_reference),
    case when lake_season = season then 'lake' when lake_season < season then 'earlier season' else 'reference' end
        as source,
    coalesce(lake_season, nearest_reference) as yardstick_season,
    if(source = 'lake', null, nearest_reference) as reference_season
from lenders
