{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_batter_projection_rows') }}
    inner join {{ ref('score_batter_projection') }} using (season, game_pk, at_bat_number, pitch_number)
    where {{ in_stale_seasons() }}
),

league as (
    select * from {{ ref('int_league_batters') }}
)

select
    season,
    batter_id,
    count(*) as batted_balls,
    avg(balls.contact_woba) as wobacon,
    avg(balls.expected_woba) as expected_wobacon,
    -- An export of balls in play does not show his whiffs, and he is then taken to be average.
    {% for measure in batter_measures() %}
        coalesce(avg(balls.{{ measure }} - league.{{ measure }}), 0) as {{ measure }}_above,
    {% endfor %}
    any_value(league.contact_woba) as league_wobacon,
    any_value(league.age) as league_age
from balls
inner join league using (season)
group by season, batter_id
