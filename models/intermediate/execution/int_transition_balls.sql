{{ config(materialized='incremental') }}

with plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }} and {{ is_competitive() }} and outs between 0 and 2
        and base_code + home_lead is not null
),

balls as (
    select
        game_pk,
        at_bat_number,
        pitch_number,
        launch_speed,
        launch_angle,
        spray_angle,
        is_training_game,
        is_bunt,
        balls >= 3 and strikes >= 2 as is_full_count,
        coalesce(infield_alignment = 'Strategic', false) as is_infield_strategic,
        coalesce(infield_alignment in ('Infield shade', 'Infield shift'), false) as is_infield_shaded,
        contact_outcome_code(contact_outcome) as bases_gained
    from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and contact_outcome is not null and launch_speed + launch_angle is not null
)

select
    balls.*,
    plate_appearances.season,
    plate_appearances.game_type,
    balls.is_training_game and plate_appearances.is_conserved
    and plate_appearances.end_state_source = 'observed' as is_training,
    state_code(outs, base_code) as start_code,
    end_code(end_outs, end_base_code, runs) as end_code,
    least(plate_appearances.inning, 10) as inning,
    greatest(-10, least(plate_appearances.batting_score - plate_appearances.fielding_score, 10)) as batting_lead,
    coalesce(plate_appearances.batter_side = 'L', false) as bats_left
from plate_appearances
inner join balls using (game_pk, at_bat_number, pitch_number)
