{{ config(materialized='view') }}

select * from {{ applied('int_tracked_pitches') }}
where season = (select chosen.season from {{ ref('chosen') }} as chosen)
