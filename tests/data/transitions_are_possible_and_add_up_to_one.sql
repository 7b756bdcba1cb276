with allowed as (
    select
        start_code,
        list(is_possible::float order by end_code)::float[28] as mask
    from {{ ref('int_transitions') }}
    group by start_code
)

select
    game_pk,
    at_bat_number
from {{ ref('score_execution_transitions') }} as scores
inner join {{ ref('int_transition_balls') }} using (season, game_pk, at_bat_number)
inner join allowed using (start_code)
where {{ in_stale_seasons() }} and abs(array_inner_product(scores.end_probs, allowed.mask) - 1) > 1e-5
