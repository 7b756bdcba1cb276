{{ config(materialized='incremental') }}

-- What an outing did not measure comes from his last few outings that did. Every season figure here runs only up to the
-- outing, so that loading later games changes no row. Decimal sums make the result independent of row order.
{% set shape = ['release_speed', 'pfx_x', 'pfx_z'] %}
{% set spin = ['release_spin_rate', 'spin_efficiency', 'axis_differential'] %}
{% set delivery = ['release_pos_x', 'release_pos_z', 'release_extension', 'arm_angle'] %}
{% set arm = 'pitcher_id, pitcher_hand' %}

with pitches as (
    select * from {{ ref('int_pitch_spin') }}
    where {{ in_stale_seasons() }} and pitch_type is not null and release_speed + pfx_x + pfx_z is not null
),

players as (
    select * from {{ ref('stg_players') }}
),

outings as (
    select
        game_pk,
        {{ arm }},
        quantile_cont(release_speed, 0.9) as high_speed
    from pitches
    group by all
),

measured as (
    select
        season,
        game_date,
        game_pk,
        {{ arm }},
        pitch_type,
        {% for trait in shape + spin + delivery %}
            sum(try_cast({{ trait }} as decimal(9, 3))) as {{ trait }}_sum,
            nullif(count({{ trait }}), 0) as {{ trait }}_count,
        {% endfor %}
        count(*) as pitches,
        min(release_speed) as lowest_speed,
        max(release_speed) as top_speed
    from pitches
    group by all
),

recent as (
    select
        *,
        {% for trait in spin + delivery %}
            {{ trait }}_sum is not null as has_{{ trait }},
            sum({{ trait }}_sum) over last_outings / sum({{ trait }}_count) over last_outings as {{ trait }}_lately,
        {% endfor %}
        {% for trait in delivery %}
            sum({{ trait }}_sum) over outing / sum({{ trait }}_count) over outing as {{ trait }}_of_any_pitch,
        {% endfor %}
        sum(pitches) over season_so_far as season_pitches,
        count(*) over season_so_far as season_outings
    from measured
    window
        season_so_far as (partition by season, {{ arm }}, pitch_type order by game_date, game_pk),
        last_outings as (season_so_far rows 2 preceding),
        outing as (partition by game_pk, {{ arm }})
),

pitch_types as (
    select
        season,
        game_date,
        game_pk,
        {{ arm }},
        pitch_type,
        {% for trait in shape %}
            {{ trait }}_sum / {{ trait }}_count as outing_{{ trait }},
        {% endfor %}
        {% for trait in spin + delivery %}
            coalesce(
                {{ trait }}_sum / {{ trait }}_count,
                last_value(if(has_{{ trait }}, {{ trait }}_lately, null) ignore nulls) over same_pitch,
                {% if trait in delivery %}
                    last_value({{ trait }}_of_any_pitch ignore nulls) over same_arm
                {% else %}
                    null
                {% endif %}
            ) as outing_{{ trait }},
        {% endfor %}
        pitches,
        lowest_speed,
        top_speed,
        season_pitches,
        season_outings
    from recent
    window
        same_pitch as (partition by season, {{ arm }}, pitch_type order by game_date, game_pk),
        same_arm as (partition by season, {{ arm }} order by game_date, game_pk)
),

fastballs_marked as (
    select
        pitch_types.*,
        pitch_types.pitch_type = 'FC'
        and pitch_types.outing_release_speed >= outings.high_speed - 2 as is_hard_cutter,
        pitch_types.pitch_type in ('FF', 'SI', 'FT', 'FA') or is_hard_cutter as is_fastball
    from pitch_types
    inner join outings using (game_pk, {{ arm }})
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
        partition by game_pk, {{ arm }} order by is_fastball desc, pitches desc, season_pitches desc, pitch_type asc
    )
),

primary_fastballs as (
    select
        {% for measure in shape %}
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
        {{ arm }}
    from categorized
    group by season, game_date, game_pk, {{ arm }}
    window season_so_far as (partition by season, {{ arm }} order by game_date, game_pk)
)

select
    categorized.season,
    game_pk,
    {{ arm }},
    categorized.pitch_type,
    categorized.pitches,
    categorized.lowest_speed,
    categorized.top_speed,
    categorized.pitch_category,
    categorized.is_hard_cutter,
    categorized.season_outings,
    {% for trait in shape + spin + delivery %}
        categorized.outing_{{ trait }},
    {% endfor %}
    primary_fastballs.fastball_release_speed as fastball_speed,
    primary_fastballs.fastball_pfx_x,
    primary_fastballs.fastball_pfx_z,
    players.height_in
from categorized
inner join primary_fastballs using (game_pk, {{ arm }})
left join players on categorized.pitcher_id = players.player_id
