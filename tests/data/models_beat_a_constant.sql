-- A model is judged on all its sub-models together. A single one fails only when it is worse by more than noise,
-- since some predict what is nearly all chance, such as the value of contact from a pitch's shape.
with cards as (
    select * from {{ ref('model_cards') }}
)

select
    model_name,
    season,
    submodel
from cards
where held_out_rows >= {{ var('min_held_out_rows') }} and held_out_loss > constant_loss + 3 * gain_std_error
union all
select
    model_name,
    season,
    'all' as submodel
from cards
where held_out_rows >= {{ var('min_held_out_rows') }}
group by all
having not sum(held_out_rows * (constant_loss - held_out_loss)) > 0
