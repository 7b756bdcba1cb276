{{ config(materialized='view') }}

-- Tracked contact whose direction is known too.
select * from {{ ref('int_transition_balls') }}
where spray_angle is not null
