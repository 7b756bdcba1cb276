{{ config(materialized='view') }}

select
    model_name,
    family,
    season,
    unnest(evaluations, max_depth := 2) as evaluation
from {{ ref('int_fits') }}
