{{ config(materialized='incremental') }}

{% set scaled = {
    'expected_woba': 'qc_plus',
    'neutral_expected_woba': 'qc_plus_neutral',
    'pitcher_expected_woba': 'pitcher_qc_plus',
    'pitcher_neutral_expected_woba': 'pitcher_qc_plus_neutral',
} %}

with balls as (
    select * from {{ ref('int_contact_rows') }}
    where {{ in_stale_seasons() }}
),

probs as (
    select * exclude (season) from {{ ref('score_contact_players') }}
    where {{ in_stale_seasons() }}
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

priced as (
    select
        game_pk,
        at_bat_number,
        pitch_number,
        season,
        balls.is_training,
        [0, weights.single_weight, weights.double_weight, weights.triple_weight, weights.home_run_weight][
            balls.outcome + 1
        ] as contact_woba,
        {{ priced_hits('batter_') }} as expected_woba,
        {{ priced_hits('batter_neutral_') }} as neutral_expected_woba,
        {{ priced_hits('pitcher_') }} as pitcher_expected_woba,
        {{ priced_hits('pitcher_neutral_') }} as pitcher_neutral_expected_woba
    from balls
    inner join probs using (game_pk, at_bat_number, pitch_number)
    inner join weights using (season)
),

scales as (
    select
        {% for value in scaled %}
            avg({{ value }}) as {{ value }}_mean,
            nullif(stddev_samp({{ value }}), 0) as {{ value }}_sd,
        {% endfor %}
        season
    from priced
    where is_training
    group by season
)

select
    {% for value, name in scaled.items() %}
        100 + 30 * ({{ value }} - {{ value }}_mean) / {{ value }}_sd as {{ name }},
    {% endfor %}
    priced.*
from priced
left join scales using (season)
