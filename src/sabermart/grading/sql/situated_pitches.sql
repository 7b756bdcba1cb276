{{ config(materialized='view') }}

-- A pitch with no count or no batter is thrown into each that it might have met, as often as the league meets it with
-- that kind of pitch. `pitch_number` tells the copies apart.
with pitches as not materialized (
    select * from {{ ref('int_pitch_spin') }}
)

select * replace (0 as pitch_number) from pitches
where balls + strikes is not null and batter_side is not null
union all by name
select
    pitches.* replace (
        situations.situation as pitch_number,
        situations.batter_side as batter_side,
        situations.balls as balls,
        situations.strikes as strikes
    )
from pitches
inner join {{ ref('situations') }} as situations using (at_bat_number)
