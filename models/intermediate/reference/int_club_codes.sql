{{ config(materialized='view') }}

-- One row per code that a club has gone by.
select
    unnest(list_prepend(team, string_split(other_codes, ' '))) as code,
    team,
    name
from {{ ref('clubs') }}
