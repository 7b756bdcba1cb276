-- Regenerates seeds/contact_run_values.csv from the loaded seasons.
with valued as (
    {{ valued_plate_appearances() }}
)

select
    outcome as contact_outcome,
    round(any_value(outcome_value), 4) as run_value,
    round(count(*) / sum(count(*)) over (), 4) as share
from valued
where outcome in ('out', 'single', 'double', 'triple', 'home_run')
group by outcome
order by run_value
