{{ config(materialized='view') }}

-- One inning past the scheduled ones stands for all extra innings. Leads leave room for a play's runs.
with seasons as (
    select distinct season from {{ ref('int_games') }}
),

states as (
    select distinct
        end_outs as outs,
        end_base_code as base_code
    from {{ ref('int_transitions') }}
)

select
    seasons.season,
    rule_sets.*,
    innings.inning::integer as inning,
    halves.is_bottom,
    states.outs,
    states.base_code,
    leads.home_lead::integer as home_lead
from {{ ref('rule_sets') }} as rule_sets
inner join range(1, 11) as innings (inning) on rule_sets.scheduled_innings + 1 >= innings.inning
cross join seasons
cross join (values (false), (true)) as halves (is_bottom)
cross join states
cross join generate_series(-{{ max_lead() }} - 4, {{ max_lead() }} + 4) as leads (home_lead)
