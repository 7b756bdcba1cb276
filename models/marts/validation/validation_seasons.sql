with batters as (
    select * from {{ ref('batter_seasons') }}
),

pitchers as (
    select * from {{ ref('pitcher_seasons') }}
),

catchers as (
    select * replace (expected_strike_difference / called_pitches as expected_strike_difference)
    from {{ ref('framing_catchers') }}
),

arsenals as (
    -- A switch pitcher's busier arm.
    select * from {{ ref('pitch_quality_arsenals') }}
    qualify row_number() over (partition by season, pitcher_id, pitch_type order by pitches desc, pitcher_hand asc) = 1
)

select
    'pitcher' as subject,
    pitcher_id as player_id,
    null as pitch_type,
    season,
    teams,
    innings as weight,
    'ra9' as result,
    {{ metric_rows([
        'stuff_pro', 'pitch_pro', 'location_pro', 'qc_plus', 'execution_score_flat', 'expected_execution_score_flat',
        'projected_ra9', 'ra9', 'fip', 'savant_xwoba',
    ]) }}
from pitchers
where innings >= 20
union all
select
    'arsenal' as subject,
    pitcher_id as player_id,
    pitch_type,
    season,
    teams,
    pitches as weight,
    'run_value_per_100' as result,
    {{ metric_rows(['stuff_pro', 'pitch_pro', 'location_pro', 'run_value_per_100']) }}
from arsenals
where pitches >= 100
union all
select
    'batter' as subject,
    batter_id as player_id,
    null as pitch_type,
    season,
    teams,
    plate_appearances as weight,
    'woba' as result,
    {{ metric_rows([
        'execution_score_flat', 'expected_execution_score_flat', 'placed_execution_score_flat', 'woba', 'savant_xwoba',
    ]) }}
from batters
where plate_appearances >= 150
union all
select
    'batter_contact' as subject,
    batter_id as player_id,
    null as pitch_type,
    season,
    teams,
    batted_balls as weight,
    'wobacon' as result,
    {{ metric_rows(['qc_plus', 'qc_plus_neutral', 'projected_wobacon', 'wobacon', 'savant_xwobacon']) }}
from batters
where batted_balls >= 100
union all
select
    'catcher' as subject,
    catcher_id as player_id,
    null as pitch_type,
    season,
    teams,
    called_pitches as weight,
    'expected_strike_difference' as result,
    {{ metric_rows(['framing_runs_per_1000', 'expected_strike_difference']) }}
from catchers
where called_pitches >= 1000
