{{ config(materialized='view') }}

with balls as (
    select * from {{ ref('int_contact_rows') }}
),

outcomes as (
    select * from {{ ref('score_contact_outcomes') }}
)

select
    outcomes.* exclude (scored_as),
    balls.is_training,
    balls.outcome,
    balls.batter_id,
    balls.pitcher_id
from balls
inner join outcomes using (season, game_pk, at_bat_number, pitch_number)
