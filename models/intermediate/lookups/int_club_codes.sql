{{ config(materialized='view') }}

select
    unnest(list_prepend(team, string_split(other_codes, ' '))) as code,
    team,
    name
from {{ ref('clubs') }}
