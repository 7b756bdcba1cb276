{{ config(materialized='by_season') }}

with club_games as (
    select
        season,
        winner,
        unnest([home_team, away_team]) as team,
        unnest([home_score, away_score]) as runs,
        unnest([away_score, home_score]) as runs_allowed
    from {{ ref('games') }}
    where game_type = 'R'
),

records as (
    select
        season,
        team,
        count(*)::integer as games,
        count(*) filter (where winner = team)::integer as wins,
        count(*) filter (where winner != team)::integer as losses,
        sum(runs)::integer as runs,
        sum(runs_allowed)::integer as runs_allowed
    from club_games
    where team is not null
    group by season, team
),

batting as (
    select
        season,
        team,
        {{ batting_line() }}
    from {{ ref('int_batter_games') }}
    where game_type = 'R'
    group by season, team
),

pitching as (
    select
        season,
        team,
        {{ pitching_line() }}
    from {{ ref('int_pitcher_games') }}
    where game_type = 'R'
    group by season, team
),

contact as (
    select
        season,
        batting_team as team,
        avg(qc_plus) as qc_plus
    from {{ ref('contact_batted_balls') }}
    where {{ is_being_rebuilt() }} and game_type = 'R'
    group by all
),

execution as (
    select
        season,
        batting_team as team,
        avg(execution_score) as execution_score_flat,
        avg(expected_execution_score) as expected_execution_score_flat
    from {{ ref('execution_plate_appearances') }}
    where {{ is_being_rebuilt() }} and game_type = 'R'
    group by all
),

quality as (
    select
        outings.season,
        if(outings.is_pitcher_home, games.home_team, games.away_team) as team,
        sum(outings.stuff_pro_sum) / sum(outings.pitches) as stuff_pro,
        sum(outings.pitch_pro_sum) / sum(outings.pitches) as pitch_pro
    from {{ ref('int_outing_grades') }} as outings
    inner join {{ ref('games') }} as games using (game_pk)
    group by all
),

framing as (
    select
        season,
        fielding_team as team,
        sum(expected_strike_difference) as expected_strike_difference,
        sum(framing_runs) as framing_runs
    from {{ ref('framing_pitches') }}
    where {{ is_being_rebuilt() }} and game_type = 'R'
    group by all
)

select
    records.*,
    batting.* exclude (season, team, games),
    contact.qc_plus,
    execution.execution_score_flat,
    execution.expected_execution_score_flat,
    pitching.innings,
    pitching.ra9,
    pitching.fip,
    pitching.woba as woba_allowed,
    quality.stuff_pro,
    quality.pitch_pro,
    framing.expected_strike_difference,
    framing.framing_runs
from records
left join batting using (season, team)
left join pitching using (season, team)
left join contact using (season, team)
left join execution using (season, team)
left join quality using (season, team)
left join framing using (season, team)
order by records.season, records.team
