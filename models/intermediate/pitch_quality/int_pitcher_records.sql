{% set yearly_weights = pitcher_measures() %}

with outings as (
    select * from {{ ref('int_pitcher_projection_rows') }}
),

league as (
    select * from {{ ref('int_league_pitchers') }}
),

-- One pitcher's rows do not show what his club allows.
clubs as (
    select
        season,
        outings.club,
        weighted_avg(
            if({{ stands_for_league() }}, outings.runs / outings.batters_faced - league.runs, null),
            outings.batters_faced
        ) as club_runs
    from outings
    inner join league using (season)
    group by season, outings.club
),

-- Runs are unknown just when he left runners behind, so with many such outings the rest would flatter him.
seasons as (
    select
        season,
        pitcher_id,
        arg_max(game_pk, [day, game_pk]) as game_pk,
        arg_max(club, [day, game_pk]) as club,
        sum(batters_faced) as batters,
        {% for measure in yearly_weights %}
            if(
                count(outings.{{ measure }}) >= 0.9 * count(*),
                weighted_avg(outings.{{ measure }} / batters_faced - league.{{ measure }}, batters_faced),
                0
            ) as {{ measure }},
        {% endfor %}
        any_value(league.ra9) as league_ra9
    from outings
    inner join league using (season)
    group by season, pitcher_id
)

select
    seasons.game_pk,
    seasons.pitcher_id,
    seasons.season,
    seasons.league_ra9,
    round(coalesce(clubs.club_runs, 0), 12) as club_runs,
    {% for measure, weight in yearly_weights.items() %}
        round(weighted_avg(past.{{ measure }}, past.batters * {{ weight }} ** (seasons.season - past.season)), 12)
            as {{ measure }},
    {% endfor %}
    sum(past.batters * {{ yearly_weights.runs }} ** (seasons.season - past.season)) as batters_faced
from seasons
inner join clubs using (season, club)
inner join seasons as past
    on seasons.pitcher_id = past.pitcher_id and past.season between seasons.season - 2 and seasons.season
group by seasons.game_pk, seasons.pitcher_id, seasons.season, seasons.league_ra9, clubs.club_runs
