{{ config(materialized='view') }}

-- Every pitch, as if it had been taken.
select * from {{ ref('int_call_features') }}
where is_located
