{{ config(materialized='incremental') }}

-- A pitch's own sz_top and sz_bot give away whether the batter swung, so the models see only the zone measured on his
-- takes of earlier days. Decimal sums make the result independent of row order.
with pitches as (
    select * from {{ ref('int_tracked_pitches') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

batter_days as (
    select
        season,
        batter_id,
        game_date,
        count(*) filter (where not is_swing and sz_top > sz_bot) as takes,
        sum(sz_top::decimal(9, 3)) filter (where not is_swing and sz_top > sz_bot) as top_sum,
        sum(sz_bot::decimal(9, 3)) filter (where not is_swing and sz_top > sz_bot) as bottom_sum
    from pitches
    group by all
)

select
    season,
    batter_id,
    game_date,
    -- A typical zone stands in on his first day.
    coalesce(sum(top_sum) over earlier_days / sum(takes) over earlier_days, 3.35) as zone_top,
    coalesce(sum(bottom_sum) over earlier_days / sum(takes) over earlier_days, 1.6) as zone_bottom
from batter_days
window earlier_days as (
    partition by season, batter_id order by game_date rows between unbounded preceding and 1 preceding
)
