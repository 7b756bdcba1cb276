{{ config(materialized='incremental') }}

with pitches as (
    select * from {{ ref('framing_pitches') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and neutral_strike_prob is not null and umpire_id is not null
),

zone_sizes as (
    select * from {{ ref('int_framing_zone_sizes') }}
    where {{ in_stale_seasons() }}
),

terms as (
    select
        season,
        unnest(terms, recursive := true)  -- noqa: AL03
    from {{ ref('fit_framing_effects') }}
),

effects as (
    select
        season,
        level as umpire_id,
        estimate as log_odds
    from terms
    where term = 'umpire'
),

call_effects as (
    select * exclude (season) from {{ ref('int_framing_effects') }}
    where {{ in_stale_seasons() }}
),

umpires as (
    select
        season,
        umpire_id,
        min(umpire_name) as name,
        count(distinct game_pk)::integer as games,
        count(*)::integer as called_pitches,
        avg((is_strike = is_in_zone)::integer) as accuracy,
        avg(if(is_in_zone, neutral_strike_prob, 1 - neutral_strike_prob)) as expected_accuracy,
        accuracy - expected_accuracy as accuracy_above_expected,
        sum(umpire_extra_strikes) as extra_strikes,
        100 * avg(umpire_extra_strikes) as extra_strikes_per_100,
        sum(umpire_runs_saved) as runs_saved,
        sum(umpire_runs) as observed_runs_saved,
        count(*) filter (where is_overturned)::integer as overturned_calls,
        bool_or(is_final_call) as has_final_calls
    from pitches
    left join call_effects using (game_pk, at_bat_number, pitch_number)
    group by season, umpire_id
),

sized as (
    select
        umpires.*,
        zone_sizes.league_sq_in + zone_sizes.sq_in_per_log_odds * coalesce(effects.log_odds, 0) as zone_size_sq_in,
        {{ has_share_of_most('called_pitches') }} as is_qualified
    from umpires
    left join zone_sizes using (season)
    left join effects using (season, umpire_id)
)

select
    *,
    {{ percentiles('framing_umpires') }}
from sized
order by season, umpire_id
