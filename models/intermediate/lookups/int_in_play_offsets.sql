with run_values as (
    select * from {{ ref('run_values') }}
),

contact as (
    select * from {{ ref('contact_run_values') }}
)

select
    run_values.balls,
    run_values.strikes,
    round(weighted_avg(run_values.run_value - contact.run_value, contact.share), 9) as in_play_offset
from run_values
inner join contact on run_values.event = contact.contact_outcome
group by all
