-- In play has only the count's offset, to which a model adds the ball's own value.
with run_values as (
    select * from {{ ref('run_values') }}
),

offsets as (
    select * from {{ ref('int_in_play_offsets') }}
)

select
    balls,
    strikes,
    {% for event in pitch_events() if event != 'in_play' %}
        any_value(run_values.run_value) filter (where run_values.event = '{{ event }}') as {{ event }}_value,
    {% endfor %}
    offsets.in_play_offset
from run_values
inner join offsets using (balls, strikes)
group by balls, strikes, offsets.in_play_offset
