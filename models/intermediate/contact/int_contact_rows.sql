{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_contact_features') }}
    where {{ in_stale_seasons() }}
),

results as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and contact_outcome is not null
),

players as (
    select * from {{ ref('int_players') }}
)

select
    balls.*,
    results.is_contact_training_game as is_training,
    contact_outcome_code(results.contact_outcome) as outcome,
    balls.season - year(players.birth_date) as batter_age
from balls
inner join results using (game_pk, at_bat_number, pitch_number)
left join players on balls.batter_id = players.player_id
