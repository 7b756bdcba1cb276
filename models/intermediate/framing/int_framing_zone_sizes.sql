{{ config(materialized='incremental') }}

-- The area is the strike probability summed over a grid, so it does not depend on where pitchers aim.
{% set cells_per_half_zone = 6 %}

with calls as (
    select * from {{ ref('int_framing_rows') }}
    where {{ in_stale_seasons() }} and is_training
),

neutral as (
    select * from {{ ref('score_framing_neutral') }}
    where {{ in_stale_seasons() }}
),

cells as (
    select
        calls.season,
        floor(calls.plate_x_norm * {{ cells_per_half_zone }}) as x,
        floor(calls.plate_z_norm * {{ cells_per_half_zone }}) as z,
        avg(neutral.neutral_strike_prob) as strike_prob,
        avg(neutral.neutral_strike_prob * (1 - neutral.neutral_strike_prob)) as growth
    from calls
    inner join neutral using (game_pk, at_bat_number, pitch_number)
    group by all
),

cell_areas as (
    select
        season,
        17 * 12 * avg(sz_top - sz_bot) / (2 * {{ cells_per_half_zone }}) ** 2 as cell_sq_in
    from calls
    group by season
)

select
    season,
    sum(cells.strike_prob * cell_areas.cell_sq_in) as league_sq_in,
    sum(cells.growth * cell_areas.cell_sq_in) as sq_in_per_log_odds
from cells
inner join cell_areas using (season)
group by season
-- An empty cell inside the zone would count as no zone at all.
having count(*) filter (where greatest(abs(cells.x + 0.5), abs(cells.z + 0.5)) < {{ cells_per_half_zone }})
    = (2 * {{ cells_per_half_zone }}) ** 2
