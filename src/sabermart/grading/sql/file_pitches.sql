-- Every row that was given, in the lake's terms.
select * from {{ ref('savant_pitches') }}
union all by name
select * from {{ ref('trackman_pitches') }}
