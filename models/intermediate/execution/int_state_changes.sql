{{ config(materialized='view') }}

with states as (
    select * from {{ ref('score_win_expectancy') }}
),

transitions as (
    select * from {{ ref('int_transitions') }}
    where is_possible
)

select
    earlier.season,
    earlier.rule_set,
    earlier.inning,
    earlier.is_bottom,
    earlier.outs,
    earlier.base_code,
    earlier.home_lead,
    earlier.home_win_prob,
    earlier.tilt,
    transitions.transition_code,
    transitions.end_code,
    {{ win_prob_added('earlier', 'later') }} as wpa,
    abs(later.untilted_win_prob - earlier.untilted_win_prob) as untilted_swing
from states as earlier
inner join transitions using (outs, base_code)
inner join states as later on {{ follows('earlier', 'later', 'transitions') }}
where abs(earlier.home_lead) <= {{ max_lead() }}
    and not (earlier.is_bottom and earlier.inning >= earlier.scheduled_innings and earlier.home_lead > 0)
