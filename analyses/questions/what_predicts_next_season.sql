-- Which measure of a pitcher best predicts next season's RA9?
select
    season,
    metric,
    pairs,
    correlation,
    model_saw_compared_season
from metric_validation
where subject = 'pitcher' and test = 'prediction' and population = 'all'
order by abs(correlation) desc
