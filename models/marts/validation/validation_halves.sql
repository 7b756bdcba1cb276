{{ config(materialized='incremental') }}

with pitches as (
    select
        season,
        pitcher_id,
        pitch_type,
        hash(game_pk, at_bat_number, pitch_number) as shuffle,
        stuff_pro,
        pitch_pro,
        location_pro,
        run_value as run_value_per_100,
        is_whiff::integer as whiff_rate
    from {{ ref('pitch_quality_pitches') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and stuff_pro is not null
),

balls as (
    select
        season,
        batter_id,
        hash(game_pk, at_bat_number) as shuffle,
        qc_plus,
        contact_woba,
        woba_value as wobacon,
        savant_xwoba as savant_xwobacon
    from {{ ref('contact_batted_balls') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and qc_plus is not null
),

plate_appearances as (
    select
        season,
        batter_id,
        pitcher_id,
        hash(game_pk, at_bat_number) as shuffle,
        execution_score as execution_score_flat,
        expected_execution_score as expected_execution_score_flat,
        placed_execution_score as placed_execution_score_flat,
        woba_value as woba,
        savant_xwoba,
        -- Per batter faced, where the season figures are per inning.
        runs as ra9,
        case
            when event = 'home_run' then 13
            when event in ('walk', 'intent_walk', 'hit_by_pitch') then 3
            when event like 'strikeout%' then -2
            else 0
        end as fip
    from {{ ref('execution_plate_appearances') }}
    where {{ in_stale_seasons() }} and game_type = 'R'
),

calls as (
    select
        season,
        catcher_id,
        hash(game_pk, at_bat_number, pitch_number) as shuffle,
        expected_strike_difference,
        catcher_strikes as strikes_above_average_catcher
    from {{ ref('framing_pitches') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and strike_prob is not null
),

halves as (
    {% set scores = ['execution_score_flat', 'expected_execution_score_flat', 'placed_execution_score_flat'] %}
    {{ split_halves(
        'arsenal', 'pitches', 'pitcher_id, pitch_type', 'pitches', [10, 20, 50, 100, 200, 500],
        ['stuff_pro', 'pitch_pro', 'location_pro', 'run_value_per_100', 'whiff_rate']
    ) }}
    union all
    {{ split_halves(
        'batter_contact', 'balls', 'batter_id', 'batted balls', [20, 50, 100, 200, 400],
        ['qc_plus', 'contact_woba', 'wobacon', 'savant_xwobacon']
    ) }}
    union all
    {{ split_halves(
        'batter', 'plate_appearances', 'batter_id', 'plate appearances', [50, 100, 200, 400, 600],
        scores + ['woba', 'savant_xwoba']
    ) }}
    union all
    {{ split_halves(
        'pitcher', 'plate_appearances', 'pitcher_id', 'plate appearances', [50, 100, 200, 400, 600],
        scores + ['ra9', 'fip', 'savant_xwoba']
    ) }}
    union all
    {{ split_halves(
        'catcher', 'calls', 'catcher_id', 'called pitches', [200, 500, 1000, 2000, 4000],
        ['expected_strike_difference', 'strikes_above_average_catcher']
    ) }}
)

select
    subject,
    unit,
    season,
    metric,
    sample_size,
    max(value) filter (where half = 0) as first_half,
    max(value) filter (where half = 1) as second_half
from halves
group by subject, unit, season, metric, sample_size, member
