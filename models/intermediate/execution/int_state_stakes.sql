{{ config(materialized='incremental') }}

-- As in the chain itself, each transition's share leans by the state's tilt times its run value.
with changes as (
    select * from {{ ref('int_state_changes') }}
    where {{ in_stale_seasons() }}
),

terms as (
    select unnest(terms, recursive := true) from {{ ref('fit_win_expectancy') }}
),

transitions as (
    select
        submodel = 'bottom' as is_bottom,
        level as transition_code,
        any_value(estimate) filter (where term = 'share') as share,
        any_value(estimate) filter (where term = 'run_value') as run_value
    from terms
    where level is not null
    group by all
),

weighted as (
    select
        changes.*,
        transitions.share,
        transitions.share * exp(changes.tilt * transitions.run_value) as weight
    from changes
    inner join transitions using (is_bottom, transition_code)
)

select
    season,
    rule_set,
    inning,
    is_bottom,
    outs,
    base_code,
    home_lead,
    any_value(home_win_prob) as home_win_prob,
    sum(weight * wpa) / sum(weight) as wpa_mean,
    sum(weight * wpa * wpa) / sum(weight) - wpa_mean * wpa_mean as wp_variance,
    -- Leverage is the state's own, whoever pitches in it, and so is the same in every season.
    sum(share * untilted_swing) as swing
from weighted
group by season, rule_set, inning, is_bottom, outs, base_code, home_lead
