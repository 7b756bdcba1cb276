{{ config(materialized='incremental') }}

with challenges as (
    select * from {{ ref('int_challenges') }}
    where {{ in_stale_seasons() }}
),

pitches as (
    select * from {{ ref('pitches') }}
    where {{ in_stale_seasons() }}
)

select
    {{ pitch_context() }},
    pitches.catcher_id,
    challenges.challenger_id,
    challenges.challenger_name,
    challenges.is_overturned,
    if((pitches.pitch_event = 'called_strike') != challenges.is_overturned, 'strike', 'ball') as umpire_call,
    if(pitches.pitch_event = 'called_strike', 'strike', 'ball') as final_call,
    challenges.source
from challenges
inner join pitches using (season, game_pk, at_bat_number, pitch_number)
