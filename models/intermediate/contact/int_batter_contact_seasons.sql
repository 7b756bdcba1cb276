{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_batter_projection_rows') }}
    where {{ in_stale_seasons() }}
),

signals as (
    select * from {{ ref('score_batter_projection') }}
    where {{ in_stale_seasons() }}
)

select
    season,
    batter_id,
    count(*) as batted_balls,
    avg(contact_woba) as wobacon,
    avg(expected_woba) as expected_wobacon,
    {% for measure in batter_measures() %}
        avg({{ measure }}) - sum(sum({{ measure }})) over league / sum(count(*)) over league as {{ measure }}_above,
    {% endfor %}
    sum(sum(contact_woba)) over league / sum(count(*)) over league as league_wobacon
from balls
inner join signals using (season, game_pk, at_bat_number, pitch_number)
group by season, batter_id
window league as (partition by season)
