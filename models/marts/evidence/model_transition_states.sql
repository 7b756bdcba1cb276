with evaluations as (
    select * from {{ ref('int_evaluations') }}
    where model_name in ('execution_transitions', 'placed_transitions')
),

states as (
    select distinct
        {{ state_label('outs', 'base_code') }} as start_state,
        outs,
        {{ bases_label('base_code') }} as bases
    from {{ ref('int_transitions') }}
)

select
    states.*,
    max(evaluations.held_out_rows) as batted_balls,
    max(1 - evaluations.loss / nullif(evaluations.constant_loss, 0))
    filter (where evaluations.model_name = 'execution_transitions') as d2,
    max(1 - evaluations.loss / nullif(evaluations.constant_loss, 0))
    filter (where evaluations.model_name = 'placed_transitions') as placed_d2
from states
inner join evaluations on states.start_state = evaluations.submodel
group by all
order by all
