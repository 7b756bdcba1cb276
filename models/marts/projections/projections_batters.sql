{# Assumed, since one season cannot show it: wOBA on contact lost to a year, per year older than the league. #}
{% set aging_per_year = 0.001 %}
{% set full_season_balls = 400 %}
{% set z_90 = 1.645 %}

with seasons as (
    select * from {{ ref('int_batter_contact_seasons') }}
),

projected as (
    select * from {{ ref('score_batter_levels') }}
),

player_seasons as (
    select * from {{ ref('int_player_seasons') }}
),

qualified as (
    select
        season,
        player_id as batter_id,
        is_qualified_batter as is_qualified
    from player_seasons
),

players as (
    select * from {{ ref('int_players') }}
),

ages as (
    select
        seasons.season,
        seasons.batter_id,
        {{ age_next_summer() }} as age,
        age - seasons.league_age as years_older
    from seasons
    inner join players on seasons.batter_id = players.player_id
),

projections as (
    select
        season,
        batter_id,
        season + 1 as projected_season,
        floor(ages.age)::integer as projected_age,
        seasons.batted_balls::integer as batted_balls,
        projected.weighted_balls,
        seasons.wobacon,
        seasons.expected_wobacon,
        seasons.league_wobacon + projected.above_league - {{ aging_per_year }} * coalesce(ages.years_older, 0)
            as projected_wobacon,
        sqrt(projected.skill_variance) as projected_wobacon_sd,
        {{ z_90 }} * sqrt(projected.skill_variance + projected.luck_variance_per_ball / {{ full_season_balls }})
            as margin,
        projected_wobacon - margin as projected_wobacon_low,
        projected_wobacon + margin as projected_wobacon_high,
        qualified.is_qualified
    from seasons
    inner join qualified using (season, batter_id)
    inner join projected using (season, batter_id)
    left join ages using (season, batter_id)
),

ranked as (
    select
        *,
        {{ percentiles('projections_batters') }}
    from projections
)

select
    ranked.season,
    ranked.batter_id,
    player_seasons.name,
    player_seasons.teams,
    ranked.* exclude (season, batter_id, margin)
from ranked
left join player_seasons on ranked.season = player_seasons.season and ranked.batter_id = player_seasons.player_id
order by ranked.season, ranked.batter_id
