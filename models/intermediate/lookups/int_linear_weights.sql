-- A season with no weights of its own takes the nearest one's, marked provisional.
with seasons as (
    select distinct season from {{ ref('int_games') }}
),

weights as (
    select * from {{ ref('linear_weights') }}
)

select
    seasons.season,
    weights.* exclude (season, is_provisional),
    weights.is_provisional or weights.season != seasons.season as is_provisional
from seasons
cross join weights
qualify row_number() over (
        partition by seasons.season order by abs(weights.season - seasons.season), weights.season
    ) = 1
