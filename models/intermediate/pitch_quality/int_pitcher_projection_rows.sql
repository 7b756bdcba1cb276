{{ config(materialized='incremental') }}

-- Nothing here comes from a model other than pitch quality.
with games as (
    select game_pk from {{ ref('int_games') }}
    where {{ in_stale_seasons() }} and is_training_game
),

outings as (
    select * from {{ ref('int_pitcher_games') }}
    semi join games using (game_pk)
    where {{ in_stale_seasons() }} and batters_faced > 0
),

grades as (
    select * from {{ ref('int_outing_grades') }}
    where {{ in_stale_seasons() }} and not is_position_player
),

pitches as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }}
),

graded as (
    select
        game_pk,
        pitcher_id,
        sum(stuff_pro_sum) / 100 as stuff_runs,
        sum(pitch_pro_sum) / 100 as pitch_runs
    from grades
    group by all
),

counted as (
    select
        game_pk,
        pitcher_id,
        count(*) filter (where pitch_event in ('called_strike', 'whiff')) as earned_strikes,
        count(*) filter (where pitch_event = 'in_play' and coalesce(launch_angle < 10, bb_type = 'ground_ball'))
            as ground_balls,
        count(*) filter (where pitch_event = 'in_play' and launch_speed >= 95 and launch_angle between 10 and 45)
            as hard_air_balls,
        count(*) filter (where pitch_event = 'in_play' and launch_speed + launch_angle is not null) as tracked_balls,
        count(*) filter (where pitch_event = 'in_play') - tracked_balls as untracked_balls,
        count(*) filter (where pitch_event = 'in_play' and launch_angle is null and bb_type is null) as untyped_balls
    from pitches
    group by all
)

select
    game_pk,
    pitcher_id,
    outings.season,
    {{ within_training_seasons('outings.season') }} and outings.runs is not null as is_training,
    dayofyear(outings.game_date) as day,
    coalesce(hash(outings.team) % 1000000007, 0)::integer as club,
    outings.batters_faced,
    outings.outs,
    graded.stuff_runs,
    graded.pitch_runs,
    outings.strikeouts,
    outings.walks - outings.intentional_walks + outings.hit_by_pitches as walks,
    counted.earned_strikes,
    -- A ball that was not tracked counts as his others have this season, starting from a typical pitcher's.
    counted.ground_balls + counted.untyped_balls * (sum(counted.ground_balls) over season_so_far + 20 * 0.43)
    / (sum(counted.tracked_balls + counted.untracked_balls - counted.untyped_balls) over season_so_far + 20)
        as ground_balls,
    counted.hard_air_balls + counted.untracked_balls * (sum(counted.hard_air_balls) over season_so_far + 20 * 0.24)
    / (sum(counted.tracked_balls) over season_so_far + 20) as hard_air_balls,
    outings.runs,
    -- His share of all that his club allowed, which carries its park and its defence.
    outings.batters_faced * sum(outings.runs) over staff
    / sum(outings.batters_faced) filter (where outings.runs is not null) over staff as club_runs
from outings
inner join graded using (game_pk, pitcher_id)
inner join counted using (game_pk, pitcher_id)
window
    staff as (partition by game_pk, outings.is_home),
    season_so_far as (partition by outings.season, pitcher_id order by outings.game_date, game_pk)
