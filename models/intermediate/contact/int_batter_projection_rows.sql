{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_contact_rows') }}
    where {{ in_stale_seasons() }} and is_training and batter_id is not null
),

priced as (
    select * from {{ ref('int_contact_values') }}
    where {{ in_stale_seasons() }}
),

outcomes as (
    select * from {{ ref('score_contact_outcomes') }}
    where {{ in_stale_seasons() }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

pitches_seen as (
    select
        game_pk,
        batter_id,
        count(*) filter (where pitch_event = 'whiff') as whiffs,
        count(*) filter (where not is_in_zone) - count(*) filter (where is_in_zone) as more_outside_than_in
    from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and has_whole_at_bats
    group by all
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    balls.season,
    {{ within_training_seasons('balls.season') }} and pitches_seen.whiffs is not null as is_training,
    balls.batter_id,
    dayofyear(balls.game_date) // 7 as week,
    balls.launch_speed,
    balls.launch_angle,
    -- A missing direction usually means a home run, which the trees must not learn.
    coalesce(balls.pull_angle, 0) as pull_angle,
    -- 1 at the launch angle that does most damage, falling toward 0 for grounders and pop-ups.
    exp(-(((balls.launch_angle - 22) / 16) ** 2)) as loft,
    -- Batters who do damage miss more, and pitchers stay away from them.
    pitches_seen.whiffs / count(*) over batters_game as whiffs_per_ball,
    pitches_seen.more_outside_than_in / count(*) over batters_game as avoidance_per_ball,
    priced.contact_woba,
    priced.expected_woba,
    -- From the first stage: the batter's own effect would carry his later results into his earlier balls.
    {{ priced_hits('outcomes.neutral_') }} as neutral_expected_woba
from balls
inner join priced using (game_pk, at_bat_number, pitch_number)
inner join outcomes using (game_pk, at_bat_number, pitch_number)
inner join weights on balls.season = weights.season
left join pitches_seen using (game_pk, batter_id)
window batters_game as (partition by game_pk, balls.batter_id)
