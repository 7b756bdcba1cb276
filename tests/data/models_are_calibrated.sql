-- Plainly miscalibrated: over its bins, a probability misses by 5 points on average, or a value by 0.05 runs or wOBA.
select
    model_name,
    season,
    submodel,
    outcome,
    weighted_avg(abs(predicted - observed), calibration.rows) as average_miss
from {{ ref('model_calibration') }} as calibration
group by all
having sum(calibration.rows) >= {{ var('min_held_out_rows') }} and not average_miss <= 0.05
