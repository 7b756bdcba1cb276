-- With the same outs, more runs follow a runner on base than empty bases.
select
    occupied.season,
    occupied.outs,
    occupied.bases
from {{ ref('run_expectancy') }} as occupied
inner join {{ ref('run_expectancy') }} as vacant using (season, outs, balls, strikes)
where vacant.bases = '___' and occupied.bases != '___' and least(occupied.pitches, vacant.pitches) >= 1000
    and occupied.expected_runs <= vacant.expected_runs
