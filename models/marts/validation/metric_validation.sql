with correlations as (
    select * from {{ ref('validation_correlations') }}
),

metrics as (
    select
        metric,
        list(model_name) as model_names,
        max(split_half_note) as split_half_note
    from {{ ref('validated_metrics') }}
    group by metric
),

fits as (
    select * from {{ ref('int_fits') }}
    where is_fitted
)

select
    correlations.subject,
    correlations.metric,
    correlations.test,
    correlations.population,
    correlations.earlier_season as season,
    correlations.compared_with,
    correlations.season as compared_season,
    correlations.sample_size,
    correlations.unit,
    correlations.pairs,
    correlations.correlation,
    case
        when correlations.metric like 'savant%' then null
        else exists (
                select 1 from fits
                where list_contains(metrics.model_names, fits.model_name)
                    and coalesce(fits.season, correlations.earlier_season) = correlations.earlier_season
                    and list_contains(fits.training_seasons, correlations.season)
            )
    end as model_saw_compared_season,
    if(correlations.test = 'split_half', metrics.split_half_note, null) as note
from correlations
left join metrics using (metric)
order by all
