{{ config(materialized='incremental') }}

with states as (
    select
        *,
        string_split(segment, ' ')::integer[] as state
    from {{ ref('int_league_run_expectancy') }}
    where {{ in_stale_seasons() }}
)

select
    season,
    state[1] as outs,
    {{ bases_label('state[2]') }} as bases,
    state[2] as base_code,
    state[3] as balls,
    state[4] as strikes,
    pitches::integer as pitches,
    expected_runs
from states
order by all
