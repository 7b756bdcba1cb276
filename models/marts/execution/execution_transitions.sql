{{ config(materialized='view') }}

with balls as (
    select * from {{ ref('int_directed_balls') }}
    where {{ in_stale_seasons() }}
),

scores as (
    select * from {{ ref('score_execution_transitions') }}
),

transitions as (
    select * from {{ ref('int_transitions') }}
),

spread as (
    select
        balls.game_pk,
        balls.at_bat_number,
        balls.season,
        balls.game_type,
        balls.start_code,
        unnest(end_codes()) as end_code,
        unnest(scores.end_probs) as probability
    from balls
    inner join scores using (season, game_pk, at_bat_number)
)

select
    spread.game_pk,
    spread.at_bat_number,
    spread.season,
    spread.game_type,
    transitions.end_state,
    transitions.end_outs,
    {{ bases_label('transitions.end_base_code') }} as end_bases,
    transitions.runs,
    spread.probability
from spread
inner join transitions using (start_code, end_code)
where spread.probability > 0
