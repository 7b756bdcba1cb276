-- One row per scored regular-season ball in play, with what it can say about its batter.
{{ config(materialized='view') }}

with balls as (
    select * from {{ ref('int_contact_rows') }}
    where is_training and batter_id is not null
),

priced as (
    select * from {{ ref('int_contact_values') }}
)

select
    game_pk,
    at_bat_number,
    pitch_number,
    balls.season,
    {{ within_training_seasons('balls.season') }} as is_training,
    balls.batter_id,
    dayofyear(balls.game_date) as day_of_year,
    balls.launch_speed,
    balls.launch_angle,
    -- A missing direction usually means a home run, which the trees must not learn.
    coalesce(balls.pull_angle, 0) as pull_angle,
    greatest(balls.launch_speed - 100, 0) as mph_over_100,
    priced.contact_woba,
    priced.expected_woba
from balls
inner join priced using (game_pk, at_bat_number, pitch_number)
