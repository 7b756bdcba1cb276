-- One row per live game state: the mean and spread of what a plate appearance can do to the batting team's chances.
with changes as (
    select * from {{ ref('int_state_changes') }}
),

shares as (
    select
        submodel = 'bottom' as is_bottom,
        level // 28 as start_code,
        level % 28 as end_code,
        estimate as share
    from (select unnest(terms, recursive := true) from {{ ref('fit_win_expectancy') }}) as terms
)

select
    changes.rule_set,
    changes.inning,
    changes.is_bottom,
    changes.outs,
    changes.base_code,
    changes.home_lead,
    any_value(changes.home_win_prob) as home_win_prob,
    sum(shares.share * changes.wpa) as wpa_mean,
    sum(shares.share * changes.wpa * changes.wpa) - wpa_mean * wpa_mean as wp_variance,
    sum(shares.share * abs(changes.wpa)) as swing
from changes
inner join shares using (is_bottom, start_code, end_code)
group by changes.rule_set, changes.inning, changes.is_bottom, changes.outs, changes.base_code, changes.home_lead
