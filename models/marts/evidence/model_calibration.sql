select
    model_name,
    family,
    season,
    submodel,
    loss_name,
    unnest(calibration, recursive := true) as calibration_bin
from {{ ref('int_evaluations') }}
order by all
