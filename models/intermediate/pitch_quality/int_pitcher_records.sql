-- Two earlier seasons count for less, and grades fade faster, since they need little sample.
{% set yearly_weights = {
    'stuff_runs': 0.25, 'pitch_runs': 0.25, 'strikeouts': 0.5, 'walks': 0.5, 'earned_strikes': 0.5,
    'ground_balls': 0.5, 'hard_air_balls': 0.5, 'runs': 0.5,
} %}

with outings as (
    select * from {{ ref('int_pitcher_projection_rows') }}
),

clubs as (
    select
        season,
        club,
        sum(runs) / sum(batters_faced) - sum(sum(runs)) over league / sum(sum(batters_faced)) over league as club_runs
    from outings
    group by season, club
    window league as (partition by season)
),

seasons as (
    select
        season,
        pitcher_id,
        arg_max(game_pk, [day, game_pk]) as game_pk,
        arg_max(club, [day, game_pk]) as club,
        sum(batters_faced) as batters,
        {% for measure in yearly_weights %}
            sum({{ measure }}) / batters - sum(sum({{ measure }})) over league / sum(batters) over league
                as {{ measure }},
        {% endfor %}
        27 * sum(sum(runs)) over league / nullif(sum(sum(outs)) over league, 0) as league_ra9
    from outings
    group by season, pitcher_id
    window league as (partition by season)
)

select
    seasons.game_pk,
    seasons.pitcher_id,
    seasons.season,
    seasons.league_ra9,
    round(clubs.club_runs, 12) as club_runs,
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
