{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_contact_rows') }}
    where {{ in_stale_seasons() }}
),

prices as (
    select * from {{ ref('int_contact_prices') }}
    where {{ in_stale_seasons() }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

league as (
    select * from {{ ref('int_league_contact') }}
)

select
    {% for value, name in scaled_contact_values().items() %}
        {{ qc_plus(value) }} as {{ name }},
    {% endfor %}
    prices.*,
    balls.is_training,
    [0, weights.single_weight, weights.double_weight, weights.triple_weight, weights.home_run_weight][
        balls.outcome + 1
    ] as contact_woba
from prices
inner join balls using (season, game_pk, at_bat_number, pitch_number)
inner join weights using (season)
left join league using (season)
