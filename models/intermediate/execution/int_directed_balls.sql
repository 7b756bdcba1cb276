{{ config(materialized='view') }}

select * from {{ ref('int_transition_balls') }}
where spray_angle is not null
