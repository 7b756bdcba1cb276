{% set measures = ['contact_woba', 'skill_signal', 'loft', 'whiffs_per_ball', 'avoidance_per_ball'] %}
{# A ball counts this much of one hit a season later. #}
{% set yearly_weight = 0.5 %}
{# Assumed, since one season cannot show it: wOBA on contact lost to a year, per year older than the league. #}
{% set aging_per_year = 0.001 %}
{% set full_season_balls = 400 %}
{% set z_90 = 1.645 %}

with balls as (
    select
        balls.*,
        signals.skill_signal
    from {{ ref('int_batter_projection_rows') }} as balls
    inner join {{ ref('score_batter_projection') }} as signals using (game_pk, at_bat_number, pitch_number)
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
    select * from {{ ref('players') }}
),

terms as (
    select
        season,
        unnest(terms, recursive := true)  -- noqa: AL03
    from {{ ref('fit_batter_projection') }}
),

components as (
    select
        {% for term in ['skill_share', 'loading'] + measures %}
            min(estimate) filter (where term = '{{ term }}') as {{ term }},
        {% endfor %}
        season
    from terms
    group by season, level
),

seasons as (
    select
        season,
        batter_id,
        count(*) as batted_balls,
        avg(contact_woba) as wobacon,
        avg(expected_woba) as expected_wobacon,
        {% for measure in measures %}
            avg({{ measure }}) - sum(sum({{ measure }})) over league / sum(count(*)) over league as {{ measure }}_above,
        {% endfor %}
        sum(sum(contact_woba)) over league / sum(count(*)) over league as league_wobacon
    from balls
    group by season, batter_id
    window league as (partition by season)
),

histories as (
    select
        seasons.season,
        past.* exclude (season),
        past.batted_balls * {{ yearly_weight }} ** (seasons.season - past.season) as weight
    from seasons
    inner join seasons as past
        on seasons.batter_id = past.batter_id and past.season between seasons.season - 2 and seasons.season
),

records as (
    select
        season,
        batter_id,
        {% for measure in measures %}
            weighted_avg({{ measure }}_above, weight) as {{ measure }},
        {% endfor %}
        sum(weight) as weighted_balls
    from histories
    group by season, batter_id
),

regressed as (
    select
        season,
        records.batter_id,
        records.weighted_balls,
        components.loading,
        components.skill_share,
        records.weighted_balls * components.skill_share
        / (1 + (records.weighted_balls - 1) * components.skill_share) as trust,
        {% for measure in measures %}
            {{ '+' if not loop.first }} records.{{ measure }} * components.{{ measure }}
        {% endfor %} as observed
    from records
    inner join components using (season)
),

projected as (
    select
        season,
        batter_id,
        min(weighted_balls) as weighted_balls,
        sum(loading * trust * observed) as above_league,
        sum(loading ** 2 * skill_share * (1 - trust)) as skill_variance,
        sum(loading ** 2 * (1 - skill_share)) / {{ full_season_balls }} as luck_variance
    from regressed
    group by season, batter_id
),

ages as (
    select
        seasons.season,
        seasons.batter_id,
        (make_date(seasons.season + 1, 7, 1) - players.birth_date) / 365.25 as age,
        age - sum(age * seasons.batted_balls) over league / sum(seasons.batted_balls) over league as years_older
    from seasons
    inner join players on seasons.batter_id = players.player_id
    where players.birth_date is not null
    window league as (partition by seasons.season)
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
        projected_wobacon - {{ z_90 }} * sqrt(projected.skill_variance + projected.luck_variance)
            as projected_wobacon_low,
        projected_wobacon + {{ z_90 }} * sqrt(projected.skill_variance + projected.luck_variance)
            as projected_wobacon_high,
        qualified.is_qualified
    from seasons
    inner join qualified using (season, batter_id)
    inner join projected using (season, batter_id)
    left join ages using (season, batter_id)
),

ranked as (
    select
        *,
        {{ percentile('projected_wobacon', 'is_qualified') }} as projected_wobacon_percentile
    from projections
)

select
    ranked.season,
    ranked.batter_id,
    player_seasons.name,
    player_seasons.teams,
    ranked.* exclude (season, batter_id)
from ranked
left join player_seasons on ranked.season = player_seasons.season and ranked.batter_id = player_seasons.player_id
order by ranked.season, ranked.batter_id
