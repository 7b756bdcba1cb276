{{ config(materialized='incremental') }}

with balls as (
    select * from {{ ref('int_batter_projection_rows') }}
    where {{ in_stale_seasons() }}
),

signals as (
    select * from {{ ref('score_batter_projection') }}
    where {{ in_stale_seasons() }}
),

measured as (
    select
        season,
        'all' as segment,
        {% for measure in batter_measures() %}
            avg({{ measure }}) as {{ measure }},
        {% endfor %}
        avg({{ age_next_summer() }}) as age
    from balls
    inner join signals using (season, game_pk, at_bat_number, pitch_number)
    left join {{ ref('int_players') }} as players on balls.batter_id = players.player_id
    group by season
)

{{ measured_or_borrowed('batters', batter_measures() + ['age']) }}
