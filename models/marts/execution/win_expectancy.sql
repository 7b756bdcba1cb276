{{ config(materialized='view') }}

with stakes as (
    select * from {{ ref('int_state_stakes') }}
    where {{ in_stale_seasons() }}
),

rule_sets as (
    select * from {{ ref('rule_sets') }}
),

average as (
    select * from {{ ref('int_average_swing') }}
)

select
    stakes.season,
    stakes.rule_set,
    innings.inning::integer as inning,
    stakes.is_bottom,
    stakes.outs,
    {{ bases_label('stakes.base_code') }} as bases,
    stakes.home_lead,
    stakes.home_win_prob,
    stakes.swing / average.average_swing as leverage_index,
    stakes.wp_variance
from stakes
inner join rule_sets using (rule_set)
-- All extra innings are alike, and are written out so that joins need not know it.
inner join generate_series(1, 20) as innings (inning)
    on stakes.inning = least(innings.inning, rule_sets.scheduled_innings + 1)
cross join average
