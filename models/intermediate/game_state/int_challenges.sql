{{ config(materialized='incremental') }}

-- Without the play-by-play, only those on a last pitch show, in the play's text.
with feed as (
    select * from {{ ref('stg_challenges') }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

last_pitches as (
    select * from {{ ref('int_state_rows') }}
    where {{ in_stale_seasons() }} and season >= 2026 and recorded_event is not null
        and description in ('ball', 'blocked_ball', 'called_strike')
)

select
    games.season,
    game_pk,
    at_bat_number,
    pitch_number,
    is_overturned,
    challenger_id,
    challenger_name,
    'play_by_play' as source
from feed
inner join games using (game_pk)
union all
select
    games.season,
    last_pitches.game_pk,
    last_pitches.at_bat_number,
    last_pitches.pitch_number,
    last_pitches.play_text like '%(pitch result), call on the field was overturned%' as is_overturned,
    null as challenger_id,
    regexp_extract(last_pitches.play_text, '^(.*?) challenged', 1) as challenger_name,
    'description' as source
from last_pitches
inner join games using (game_pk)
where last_pitches.play_text like '%challenged (pitch result)%'
    and not games.has_challenge_feed
    and last_pitches.game_pk not in (select feed.game_pk from feed)
