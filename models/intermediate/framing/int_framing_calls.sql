{{ config(materialized='incremental') }}

with calls as (
    select * from {{ ref('int_call_features') }}
    where {{ in_stale_seasons() }} and description in ('ball', 'called_strike')
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

challenges as (
    select * from {{ ref('int_challenges') }}
    where {{ in_stale_seasons() }}
)

select
    calls.* exclude (description),
    games.is_training_game as is_training,
    games.umpire_id,
    coalesce(challenges.is_overturned, false) as is_overturned,
    -- The umpire's own call, before any challenge.
    (calls.description = 'called_strike') != coalesce(challenges.is_overturned, false) as is_strike
from calls
inner join games using (game_pk)
left join challenges using (game_pk, at_bat_number, pitch_number)
