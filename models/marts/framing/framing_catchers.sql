{{ config(materialized='incremental') }}

{% set edges = ['top', 'bottom', 'inside', 'outside'] %}

with pitches as (
    select * from {{ ref('framing_pitches') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and strike_prob is not null and catcher_id is not null
),

player_seasons as (
    select * rename (player_id as catcher_id) from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

effects as (
    select * exclude (season) from {{ ref('int_framing_effects') }}
    where {{ in_stale_seasons() }}
),

catchers as (
    select
        season,
        catcher_id,
        count(distinct game_pk)::integer as games,
        count(*)::integer as called_pitches,
        count(*) filter (where is_strike)::integer as called_strikes,
        sum(strike_prob) as expected_strikes,
        sum(expected_strike_difference) as expected_strike_difference,
        sum(catcher_extra_strikes) as extra_strikes,
        sum(catcher_runs) as framing_runs,
        sum(catcher_runs_sd) as framing_runs_sd,
        1000 * avg(catcher_runs) as framing_runs_per_1000,
        sum(pitches.framing_runs) as observed_framing_runs,
        count(zone_edge)::integer as edge_pitches,
        100 * avg(catcher_strikes) filter (where zone_edge is not null)
            as edge_extra_strikes_per_100,
        {% for edge in edges %}
            count(*) filter (where zone_edge = '{{ edge }}')::integer as {{ edge }}_edge_pitches,
            sum(catcher_strikes) filter (where zone_edge = '{{ edge }}')
                as {{ edge }}_edge_extra_strikes,
        {% endfor %}
        bool_or(is_final_call) as has_final_calls
    from pitches
    left join effects using (game_pk, at_bat_number, pitch_number)
    group by season, catcher_id
),

qualified as (
    select
        *,
        {{ has_share_of_most('called_pitches') }} as is_qualified
    from catchers
)

select
    season,
    catcher_id,
    player_seasons.name,
    player_seasons.teams,
    qualified.* exclude (season, catcher_id),
    {{ percentiles('framing_catchers') }}
from qualified
left join player_seasons using (season, catcher_id)
order by season, catcher_id
