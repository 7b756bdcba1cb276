{{ config(materialized='incremental') }}

select
    balls.*,
    flight.carry_ft,
    flight.hang_time_s,
    contact.out_prob,
    contact.single_prob,
    contact.double_prob,
    contact.triple_prob,
    contact.home_run_prob
from {{ ref('int_directed_balls') }} as balls
inner join {{ ref('int_ball_flight') }} as flight using (season, game_pk, at_bat_number, pitch_number)
inner join {{ ref('score_contact_outcomes') }} as contact using (season, game_pk, at_bat_number, pitch_number)
where {{ in_stale_seasons() }} and flight.carry_ft + flight.hang_time_s + contact.out_prob is not null
