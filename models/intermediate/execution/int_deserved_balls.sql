{{ config(materialized='view') }}

-- Tracked contact with the outcomes that its batter should get from it, wherever it went.
select
    balls.* exclude (spray_angle),
    outcomes.* exclude (game_pk, at_bat_number, pitch_number, scored_as)
from {{ ref('int_transition_balls') }} as balls
inner join {{ ref('score_deserved_outcomes') }} as outcomes using (game_pk, at_bat_number, pitch_number)
