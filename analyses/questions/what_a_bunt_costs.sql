-- What does giving up an out to move a runner from first to second cost, in runs?
select
    season,
    max(expected_runs) filter (where outs = 0 and bases = '1__') as before_bunt,
    max(expected_runs) filter (where outs = 1 and bases = '_2_') as after_bunt,
    after_bunt - before_bunt as change
from run_expectancy
where balls = 0 and strikes = 0
group by season
order by season
