select
    model_name,
    family,
    season,
    is_fitted,
    reason,
    source,
    training_seasons,
    training_games,
    training_rows,
    changed_share,
    {{ 'null' if var('refit_share') is none else var('refit_share') | float }}::double as refit_share,
    fitted_at,
    model_id,
    code_module,
    code_version
from {{ ref('int_fits') }}
order by family, model_name, season
