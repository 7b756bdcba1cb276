{{ config(materialized='view') }}

-- It is stale if it, or an earlier one, has changed. A view, so that the models after a refit see that the seasons
-- which it scores have changed too.
with seasons as (
    select * from {{ ref('int_season_versions') }}
),

fits as (
    select * from {{ ref('stg_fits') }}
),

published as (
    select * from {{ ref('stg_published_seasons') }}
),

versions as (
    select
        seasons.season,
        hash(seasons.version, sum(hash(fits.folder))) as version
    from seasons
    -- A fit without a season scores them all.
    left join fits on seasons.season = coalesce(fits.season, seasons.season)
    group by seasons.season, seasons.version
)

select
    season,
    versions.version,
    bool_or(versions.version is distinct from published.version) over (order by season) as is_stale
from versions
full join published using (season)
