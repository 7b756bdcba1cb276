{{ config(materialized='incremental') }}

with outings as (
    select * exclude (season) from {{ ref('int_outings') }}
    where {{ in_stale_seasons() }}
),

plays as (
    select * from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }}
),

plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }}
),

runs as (
    select * from {{ ref('int_runs_charged') }}
    where {{ in_stale_seasons() }}
),

pitches as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

outs as (
    select
        game_pk,
        pitcher_id,
        sum(greatest(coalesce(end_outs - outs, outs_made), 0))::integer as outs
    from plays
    group by all
),

counted as (
    select
        game_pk,
        charged_pitcher_id as pitcher_id,
        {{ count_outcomes() }}
    from plate_appearances
    group by all
),

charged as (
    select
        game_pk,
        charged_pitcher_id as pitcher_id,
        count(*)::integer as runs
    from runs
    group by all
),

let_in as (
    select
        game_pk,
        plays.pitcher_id,
        count(*)::integer as runs
    from runs
    inner join plays using (game_pk, play_number)
    where plays.pitcher_id != runs.charged_pitcher_id
    group by all
),

thrown as (
    select
        game_pk,
        pitcher_id,
        count(*)::integer as pitches
    from pitches
    group by all
)

select
    game_pk,
    pitcher_id,
    games.season,
    games.game_date,
    games.game_type,
    if(outings.is_home, games.home_team, games.away_team) as team,
    if(outings.is_home, games.away_team, games.home_team) as opponent,
    outings.is_home,
    outings.role,
    outings.entry_inning,
    outings.entry_outs,
    outings.entry_base_code,
    outings.entry_lead,
    outings.inherited_runners,
    if(outings.unknown_runs_reason is null, {{ clamp('coalesce(let_in.runs, 0)', 0, 'inherited_runners') }}, null)
        as inherited_runners_scored,
    coalesce(thrown.pitches, 0) as pitches,
    coalesce(outs.outs, if(games.has_whole_at_bats, 0, null)) as outs,
    if(outings.unknown_runs_reason is null, coalesce(charged.runs, 0), null) as runs,
    coalesce(counted.plate_appearances, 0) as batters_faced,
    {% for column in [
        'hits', 'home_runs', 'walks', 'intentional_walks', 'hit_by_pitches', 'strikeouts', 'woba_chances',
    ] %}
        coalesce(counted.{{ column }}, 0) as {{ column }},
    {% endfor %}
    counted.woba,
    outings.unknown_reason,
    weights.fip_constant
from outings
inner join games using (game_pk)
inner join weights using (season)
left join outs using (game_pk, pitcher_id)
left join counted using (game_pk, pitcher_id)
left join charged using (game_pk, pitcher_id)
left join let_in using (game_pk, pitcher_id)
left join thrown using (game_pk, pitcher_id)
