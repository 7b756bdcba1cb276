{{ config(materialized='incremental') }}

with club_games as (
    select
        season,
        winner,
        unnest([home_team, away_team]) as team,
        undecided_reason,
        coalesce(home_score, home_runs_so_far) as home_runs,
        coalesce(away_score, away_runs_so_far) as away_runs,
        unnest([home_runs, away_runs]) as runs,
        unnest([away_runs, home_runs]) as runs_allowed
    from {{ ref('int_game_results') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
),

records as (
    select
        season,
        team,
        count(*)::integer as games,
        count(*) filter (where winner = team)::integer as wins,
        count(*) filter (where winner != team)::integer as losses,
        count(*) filter (where winner is null)::integer as undecided_games,
        {{ sum_if_all_known('runs') }}::integer as runs,
        {{ sum_if_all_known('runs_allowed') }}::integer as runs_allowed,
        min(undecided_reason) filter (where runs is null) as unknown_reason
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
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by season, team
),

pitching as (
    select
        season,
        team,
        {{ pitching_line() }}
    from {{ ref('int_pitcher_games') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by season, team
),

contact as (
    select
        season,
        batting_team as team,
        avg(qc_plus) as qc_plus
    from {{ ref('contact_batted_balls') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by all
),

execution as (
    select
        season,
        batting_team as team,
        {{ if_ends_are_known('avg(execution_score)') }} as execution_score_flat,
        {{ mean_of_contact_score('expected_execution_score', '1') }} as expected_execution_score_flat
    from {{ ref('execution_plate_appearances') }}
    where {{ in_stale_seasons() }} and {{ is_scored_plate_appearance() }}
    group by all
),

quality as (
    select
        outings.season,
        if(outings.is_pitcher_home, games.home_team, games.away_team) as team,
        sum(outings.stuff_pro_sum) / sum(outings.pitches) as stuff_pro,
        sum(outings.pitch_pro_sum) / sum(outings.pitches) as pitch_pro
    from {{ ref('int_outing_grades') }} as outings
    inner join {{ ref('games') }} as games using (season, game_pk)
    where {{ in_stale_seasons() }}
    group by all
),

framing as (
    select
        season,
        fielding_team as team,
        sum(expected_strike_difference) as expected_strike_difference,
        sum(effects.catcher_runs) as framing_runs
    from {{ ref('framing_pitches') }}
    left join {{ ref('int_framing_effects') }} as effects using (season, game_pk, at_bat_number, pitch_number)
    where {{ in_stale_seasons() }} and game_type = 'R'
    group by all
)

select
    records.* exclude (unknown_reason),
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
    framing.framing_runs,
    coalesce(records.unknown_reason, if(pitching.ra9 is null, pitching.unknown_reason, null)) as unknown_reason
from records
left join batting using (season, team)
left join pitching using (season, team)
left join contact using (season, team)
left join execution using (season, team)
left join quality using (season, team)
left join framing using (season, team)
order by records.season, records.team
