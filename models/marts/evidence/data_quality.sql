{{ config(materialized='incremental') }}

with statcast as (
    select * from {{ ref('stg_pitches') }}
    where {{ in_stale_seasons() }}
),

descriptions as (
    select * from {{ ref('pitch_descriptions') }}
),

pitch_types as (
    select unnest([
        'FF', 'FA', 'FT', 'SI', 'FC', 'SL', 'ST', 'SV', 'CU', 'KC', 'CS', 'CH', 'FS', 'FO', 'SC', 'KN', 'EP', 'PO', 'IN'
    ]) as pitch_type
),

pitch_counts as (
    select
        statcast.season,
        count(*) as out_of,
        count_if(statcast.balls > 3 or statcast.strikes > 2) as count_past_full,
        count_if(descriptions.is_pitch is not false and statcast.recorded_plate_x is null) as pitch_not_tracked,
        count_if(descriptions.pitch_event = 'in_play' and statcast.launch_speed is null) as contact_not_tracked,
        count_if(statcast.pitch_type is not null and pitch_types.pitch_type is null) as unknown_pitch_type,
        count_if(descriptions.description is null) as unknown_description,
        count_if(statcast.recorded_event is not null and events.event is null) as unknown_event,
        count_if(not descriptions.is_pitch) as automatic_ball_or_strike
    from statcast
    left join descriptions using (description)
    left join pitch_types using (pitch_type)
    left join {{ ref('events') }} as events on statcast.recorded_event = events.event
    group by statcast.season
),

play_counts as (
    select
        season,
        count(*) as out_of,
        count_if(event_source = 'description') as event_read_from_text,
        count_if(event_source = 'inferred') as intentional_walk_inferred,
        count_if(end_state_source = 'rule') as end_state_by_rule,
        count_if(end_state_source is null) as end_state_unknown,
        count_if(end_state_source is not null and not is_conserved) as runners_not_conserved
    from {{ ref('int_plays') }}
    where {{ in_stale_seasons() }}
    group by season
),

contact_counts as (
    select
        season,
        count(*) as out_of,
        count_if(has_stock_contact) as stock_speed_and_angle
    from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }}
    group by season
),

game_counts as (
    select
        season,
        count(*) as out_of,
        count_if(not is_complete) as game_not_complete,
        count_if(winner is null) as game_undecided,
        count_if(venue_id is null) as game_without_context
    from {{ ref('games') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }}
    group by season
),

stacked as (
    {% for counts, unit in {'pitch': 'pitch', 'contact': 'pitch', 'play': 'play', 'game': 'game'}.items() %}
        select
            oddities.*,
            '{{ unit }}' as unit
        from (
            unpivot {{ counts }}_counts  -- noqa: PRS
            on columns(* exclude (season, out_of)) into name oddity value found
        ) as oddities
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    season,
    oddity,
    unit,
    found::integer as found,
    out_of::integer as out_of
from stacked
order by all
