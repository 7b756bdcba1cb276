with fits as (
    select * from {{ ref('int_fits') }}
    where is_fitted
),

evaluations as (
    select * from {{ ref('int_evaluations') }}
)

select
    fits.model_name,
    fits.family,
    fits.season,
    evaluations.submodel,
    fits.source,
    fits.training_seasons,
    fits.training_games,
    fits.training_rows,
    fits.settings,
    evaluations.held_out_rows,
    evaluations.loss_name,
    evaluations.loss as held_out_loss,
    evaluations.constant_loss,
    1 - evaluations.loss / nullif(evaluations.constant_loss, 0) as loss_explained,
    evaluations.gain_std_error,
    fits.fit_seconds,
    fits.fitted_at,
    fits.model_id,
    fits.code_version
from fits
left join evaluations
    on fits.model_name = evaluations.model_name and fits.season is not distinct from evaluations.season
order by fits.family, fits.model_name, fits.season, evaluations.submodel
