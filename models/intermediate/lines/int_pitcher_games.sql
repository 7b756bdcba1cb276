{{ config(materialized='by_game') }}

-- One row per pitcher and game: the state he entered in, and what the scoring rules charge him with.
with starts as (
    select * from {{ ref('int_play_starts') }}
    where {{ is_competitive() }}
),

plays as (
    select * from {{ ref('int_plays') }}
),

plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
),

runs as (
    select * from {{ ref('int_runs_charged') }}
),

pitches as (
    select * from {{ ref('int_pitches') }}
),

games as (
    select * from {{ ref('int_games') }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

entries as (
    select
        game_pk,
        pitcher_id,
        arg_min(
            struct_pack(
                at_bat_number, inning, is_bottom, outs, base_code, pitching_lead := fielding_score - batting_score
            ),
            1000 * at_bat_number + pitch_number
        ) as entry
    from starts
    group by all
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
),

outings as (
    select
        game_pk,
        pitcher_id,
        unnest(entry) as entry_state,
        entry.at_bat_number = min(entry.at_bat_number) over (partition by game_pk, entry.is_bottom, entry.inning)
        and entry.outs = 0 and (entry.base_code = 0 or entry.base_code = 2 and entry.inning > games.scheduled_innings)
            as opens_inning
    from entries
    inner join games using (game_pk)
)

select
    game_pk,
    pitcher_id,
    games.season,
    games.game_date,
    games.game_type,
    if(outings.is_bottom, games.away_team, games.home_team) as team,
    if(outings.is_bottom, games.home_team, games.away_team) as opponent,
    not outings.is_bottom as is_home,
    if(outings.inning = 1 and outings.opens_inning, 'starter', 'reliever') as role,
    outings.inning as entry_inning,
    outings.outs as entry_outs,
    outings.base_code as entry_base_code,
    outings.pitching_lead as entry_lead,
    if(outings.opens_inning, 0, bit_count(outings.base_code))::integer as inherited_runners,
    least(coalesce(let_in.runs, 0), inherited_runners) as inherited_runners_scored,
    coalesce(thrown.pitches, 0) as pitches,
    coalesce(outs.outs, 0) as outs,
    coalesce(charged.runs, 0) as runs,
    coalesce(counted.plate_appearances, 0) as batters_faced,
    {% for column in [
        'hits', 'home_runs', 'walks', 'intentional_walks', 'hit_by_pitches', 'strikeouts', 'woba_chances',
    ] %}
        coalesce(counted.{{ column }}, 0) as {{ column }},
    {% endfor %}
    counted.woba,
    weights.fip_constant
from outings
inner join games using (game_pk)
inner join weights using (season)
left join outs using (game_pk, pitcher_id)
left join counted using (game_pk, pitcher_id)
left join charged using (game_pk, pitcher_id)
left join let_in using (game_pk, pitcher_id)
left join thrown using (game_pk, pitcher_id)
