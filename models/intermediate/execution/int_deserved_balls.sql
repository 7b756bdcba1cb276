{{ config(materialized='view') }}

select
    balls.* exclude (spray_angle),
    outcomes.* exclude (season, game_pk, at_bat_number, pitch_number, scored_as)
from {{ ref('int_transition_balls') }} as balls
inner join {{ ref('score_deserved_outcomes') }} as outcomes
    using (season, game_pk, at_bat_number, pitch_number)
