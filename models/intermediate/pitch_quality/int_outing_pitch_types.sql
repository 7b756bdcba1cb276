{{ config(materialized='by_season') }}

-- One row per pitcher, game and pitch type: its category, its average shape, and the fastball it plays off.
-- Every season figure here runs only up to the outing, so that loading later games changes no row.
-- Decimal sums make the result independent of row order.
{% set traits = [
    'release_speed', 'pfx_x', 'pfx_z', 'release_spin_rate', 'spin_efficiency', 'axis_differential',
    'release_pos_x', 'release_pos_z', 'release_extension', 'arm_angle',
] %}

with pitches as (
    select * from {{ ref('int_pitch_spin') }}
    where {{ is_being_rebuilt() }} and pitch_type is not null and release_speed + pfx_x + pfx_z is not null
),

players as (
    select * from {{ ref('players') }}
),

outings as (
    select
        game_pk,
        pitcher_id,
        quantile_cont(release_speed, 0.9) as high_speed,
        max(max(release_speed)) over (
            partition by season, pitcher_id order by game_date, game_pk
        ) as season_top_speed
    from pitches
    group by season, game_date, game_pk, pitcher_id
),

pitch_types as (
    select
        season,
        game_date,
        game_pk,
        pitcher_id,
        pitch_type,
        {% for trait in traits %}
            sum(try_cast({{ trait }} as decimal(9, 3))) / count({{ trait }}) as outing_{{ trait }},
        {% endfor %}
        count(*) as pitches,
        sum(count(*)) over season_so_far as season_pitches,
        count(*) over season_so_far as season_outings
    from pitches
    group by season, game_date, game_pk, pitcher_id, pitch_type
    window season_so_far as (partition by season, pitcher_id, pitch_type order by game_date, game_pk)
),

fastballs_marked as (
    select
        pitch_types.*,
        outings.season_top_speed,
        pitch_types.pitch_type = 'FC'
        and pitch_types.outing_release_speed >= outings.high_speed - 2 as is_hard_cutter,
        pitch_types.pitch_type in ('FF', 'SI', 'FT', 'FA') or is_hard_cutter as is_fastball
    from pitch_types
    inner join outings using (game_pk, pitcher_id)
),

categorized as (
    select
        *,
        case
            when is_fastball and row_number() over by_usage = 1 then 'primary_fastball'
            when is_fastball or pitch_type in ('PO', 'IN') then 'secondary_fastball'
            when pitch_type in ('CH', 'FS', 'FO', 'SC', 'EP') then 'offspeed'
            else 'bendy'
        end as pitch_category
    from fastballs_marked
    window by_usage as (
        partition by game_pk, pitcher_id order by is_fastball desc, pitches desc, season_pitches desc, pitch_type asc
    )
),

primary_fastballs as (
    select
        {% for measure in ['release_speed', 'pfx_x', 'pfx_z'] %}
            coalesce(
                any_value(outing_{{ measure }}) filter (where pitch_category = 'primary_fastball'),
                sum(
                    sum((outing_{{ measure }} * pitches)::decimal(12, 3))
                    filter (where pitch_category = 'primary_fastball')
                ) over season_so_far
                / sum(sum(pitches) filter (where pitch_category = 'primary_fastball')) over season_so_far
            ) as fastball_{{ measure }},
        {% endfor %}
        game_pk,
        pitcher_id
    from categorized
    group by season, game_date, game_pk, pitcher_id
    window season_so_far as (partition by season, pitcher_id order by game_date, game_pk)
)

select
    categorized.season,
    categorized.game_pk,
    categorized.pitcher_id,
    categorized.pitch_type,
    categorized.pitches,
    categorized.pitch_category,
    categorized.is_hard_cutter,
    categorized.season_outings,
    {% for trait in traits %}
        categorized.outing_{{ trait }},
    {% endfor %}
    primary_fastballs.fastball_release_speed as fastball_speed,
    primary_fastballs.fastball_pfx_x,
    primary_fastballs.fastball_pfx_z,
    players.height_in,
    -- The players file is optional, but every real pitcher reaches 80 mph.
    coalesce(players.primary_position not in ('P', 'TWP'), false)
    or categorized.season_top_speed < 80 as is_position_player
from categorized
inner join primary_fastballs using (game_pk, pitcher_id)
left join players on categorized.pitcher_id = players.player_id
