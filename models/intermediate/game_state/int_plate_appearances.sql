{{ config(materialized='incremental') }}

with plays as (
    select * from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }} and is_plate_appearance
),

state_rows as (
    select * from {{ ref('int_state_rows') }}
    where {{ in_stale_seasons() }}
),

events as (
    select * from {{ ref('events') }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

mid_count as (
    select
        *,
        lead(batter_id) over at_bat != batter_id as batter_leaves,
        lead(pitcher_id) over at_bat != pitcher_id as pitcher_leaves
    from state_rows
    window at_bat as (partition by game_pk, at_bat_number order by pitch_number)
),

-- 9.15(b): a batter who leaves with two strikes owns the strikeout.
-- 9.16(h): a pitcher who leaves at 2-0, 2-1 or with three balls owns the walk.
substitutions as (
    select
        game_pk,
        at_bat_number,
        arg_min(batter_id, pitch_number) filter (where batter_leaves and next_strikes = 2) as strikeout_owner_id,
        arg_max(pitcher_id, pitch_number) filter (
            where pitcher_leaves and next_balls >= 2 and next_balls > next_strikes
        ) as walk_owner_id
    from mid_count
    where batter_leaves or pitcher_leaves
    group by all
)

select
    plays.* exclude (is_plate_appearance, runner_ids, next_runner_ids, passes_liability),
    coalesce(if(plays.outcome = 'strikeout', substitutions.strikeout_owner_id, null), plays.batter_id)
        as charged_batter_id,
    coalesce(if(plays.outcome like '%walk', substitutions.walk_owner_id, null), plays.pitcher_id) as charged_pitcher_id,
    coalesce(events.is_at_bat, true) as is_at_bat,
    case
        when plays.event like 'sac_bunt%' or plays.outcome in ('intentional_walk', 'interference') then null
        when plays.outcome = 'walk' then weights.walk_weight
        when plays.outcome = 'hit_by_pitch' then weights.hit_by_pitch_weight
        when plays.outcome = 'single' then weights.single_weight
        when plays.outcome = 'double' then weights.double_weight
        when plays.outcome = 'triple' then weights.triple_weight
        when plays.outcome = 'home_run' then weights.home_run_weight
        else 0
    end as woba_value
from plays
inner join weights using (season)
left join events using (event)
left join substitutions using (game_pk, at_bat_number)
