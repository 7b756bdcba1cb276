{{ config(materialized='view') }}

with plate_appearances as (
    select * from {{ ref('plate_appearances') }}
    where {{ in_stale_seasons() }}
),

scores as (
    select * from {{ ref('int_execution_scores') }}
),

average as (
    select * from {{ ref('int_average_swing') }}
)

select
    plate_appearances.* exclude (
        play_number, end_state_source, is_conserved, event_source, outcome, is_at_bat, charged_batter_id,
        charged_pitcher_id, play_text
    ),
    scores.swing / average.average_swing as leverage_index,
    scores.* exclude (game_pk, at_bat_number, season, swing, woba_luck),
    if(plate_appearances.woba_value is not null, scores.woba_luck, null) as woba_luck
from plate_appearances
inner join scores using (season, game_pk, at_bat_number)
cross join average
