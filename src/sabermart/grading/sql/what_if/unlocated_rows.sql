{{ config(materialized='view') }}

select at_bat_number from {{ ref('int_tracked_pitches') }}
where is_unlocated
