-- One row per graded pitch, whose number is `at_bat_number`.
with weights as (
    select
        at_bat_number,
        situation as pitch_number,
        weight
    from {{ ref('situations') }}
)

select
    at_bat_number,
    any_value(pitch_category) as pitch_category,
    bool_or(has_estimated_inputs) as has_estimated_inputs,
    {% for column in ['stuff_pro', 'pitch_pro'] + probabilities() %}
        weighted_avg({{ column }}::double, coalesce(weight, 1)) as {{ column }},
    {% endfor %}
    any_value(spin_efficiency) as spin_efficiency
from {{ ref('int_pitch_grades') }}
left join weights using (at_bat_number, pitch_number)
group by at_bat_number
