{{ config(materialized='view') }}

select
    pitches.*,
    outings.is_position_player,
    outings.is_training_game and {{ within_training_seasons() }} and {{ is_ordinary_pitch() }} as is_training,
    {{ is_held_out_game() }} as is_held_out
from {{ ref('int_pitch_features') }} as pitches
inner join {{ ref('int_outing_flags') }} as outings using (season, game_pk, pitcher_id, is_left_handed)
