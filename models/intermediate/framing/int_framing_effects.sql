{{ config(materialized='view') }}

-- These only make sense summed over a season, so they are not published by pitch.
select
    effects.season,
    game_pk,
    at_bat_number,
    pitch_number,
    effects.catcher_strikes as catcher_extra_strikes,
    effects.catcher_strikes * strike_value.runs_per_strike as catcher_runs,
    effects.catcher_strikes_sd * strike_value.runs_per_strike as catcher_runs_sd,
    effects.umpire_strikes as umpire_extra_strikes,
    effects.umpire_strikes * strike_value.runs_per_strike as umpire_runs_saved
from {{ ref('score_framing_effects') }} as effects
cross join {{ ref('framing_strike_value') }} as strike_value
