{{ config(materialized='incremental') }}

with pitches as (
    select * from {{ ref('int_tracked_pitches') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }}
),

turns as (
    select * exclude (season) from {{ ref('int_batter_turns') }}
    where {{ in_stale_seasons() }}
),

run_values as (
    select * from {{ ref('run_values') }}
),

joined as (
    select
        pitches.* exclude (
            play_text, home_team, away_team, recorded_times_through_order, is_simulated, first_id, second_id, third_id,
            batting_score_after, player_name, recorded_event, release_pos_y, zone, pfx_x, pfx_z,
            vx0, vy0, vz0, ax, ay, az, sz_top, sz_bot
        ),
        if(pitches.is_bottom, games.home_team, games.away_team) as batting_team,
        if(pitches.is_bottom, games.away_team, games.home_team) as fielding_team,
        plate_appearances.event,
        plate_appearances.woba_value,
        plate_appearances.end_outs,
        plate_appearances.end_base_code,
        plate_appearances.runs,
        turns.times_through_order,
        games.is_training_game,
        -- An export of just the balls in play is all that a model of them needs.
        games.game_type = 'R' and (games.has_whole_at_bats or games.has_hits_and_outs) as is_contact_training_game,
        games.has_whole_at_bats,
        games.venue_id,
        case
            when pitches.pitch_event = 'in_play' and contact_outcome_code(plate_appearances.outcome) is not null
                then plate_appearances.outcome
        end as contact_outcome
    from pitches
    left join games using (game_pk)
    left join turns using (game_pk, at_bat_number, pitcher_id)
    left join plate_appearances using (game_pk, at_bat_number, pitch_number)
)

select
    joined.*,
    run_values.run_value
from joined
left join run_values
    on least(joined.balls, 3) = run_values.balls
        and least(joined.strikes, 2) = run_values.strikes
        -- A foul bunt with two strikes is strike three.
        and if(
            joined.description = 'foul_bunt' and joined.strikes >= 2, 'whiff',
            coalesce(joined.contact_outcome, joined.pitch_event)
        ) = run_values.event
