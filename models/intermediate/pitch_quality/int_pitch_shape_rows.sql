{{ config(materialized='view') }}

with pitch_types as (
    select * from {{ ref('int_outing_pitch_types') }}
),

outings as (
    select * from {{ ref('int_outing_flags') }}
)

select
    season,
    game_pk,
    pitcher_id,
    is_left_handed,
    pitch_types.pitches,
    outings.is_training_game and {{ within_training_seasons() }} and not outings.is_position_player as is_training,
    {{ pitch_shape() }}
from pitch_types
inner join outings using (season, game_pk, pitcher_id, pitcher_hand)
