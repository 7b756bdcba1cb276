-- All that int_linear_weights reads of it.
select distinct season from {{ ref('stg_pitches') }}
