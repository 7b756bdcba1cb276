{{ config(materialized='view') }}

select * from {{ ref('int_framing_calls') }}
where is_located
