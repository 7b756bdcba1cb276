{{ config(materialized='view') }}

-- One row per fit and sub-model that was judged on held-out rows.
select
    model_name,
    family,
    season,
    unnest(evaluations, max_depth := 2) as evaluation
from {{ ref('int_fits') }}
