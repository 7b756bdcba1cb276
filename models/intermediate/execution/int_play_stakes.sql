{{ config(materialized='incremental') }}

with plays as (
    select
        * replace (
            least(inning, scheduled_innings + 1) as inning,
            {{ clamp('home_lead', '-' ~ max_lead(), max_lead()) }} as home_lead
        )
    from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
),

states as (
    select * from {{ ref('score_win_expectancy') }}
    where {{ in_stale_seasons() }}
),

stakes as (
    select * from {{ ref('int_state_stakes') }}
    where {{ in_stale_seasons() }}
)

select
    plays.game_pk,
    plays.play_number,
    plays.at_bat_number,
    plays.is_plate_appearance,
    plays.season,
    plays.rule_set,
    plays.inning,
    plays.is_bottom,
    plays.outs,
    plays.base_code,
    plays.home_lead,
    if(plays.is_conserved and not plays.is_walk_off, end_code(end_outs, end_base_code, runs), null) as end_code,
    earlier.home_win_prob,
    later.home_win_prob as home_win_prob_after,
    {{ win_prob_added('earlier', 'later') }} as wpa,
    stakes.wpa_mean,
    stakes.wp_variance,
    stakes.swing
from plays
left join states as earlier using (season, rule_set, inning, is_bottom, outs, base_code, home_lead)
left join stakes using (season, rule_set, inning, is_bottom, outs, base_code, home_lead)
left join states as later on {{ follows('earlier', 'later', 'plays') }}
