{{ config(materialized='view') }}

select
    *,
    null::double as batter_id,
    null::double as pitcher_id
from {{ ref('score_contact_outcomes') }}
