{{ config(materialized='incremental') }}

with state_rows as (
    select * from {{ ref('int_state_rows') }}
    where {{ in_stale_seasons() }}
),

schedule as (
    select * from {{ ref('stg_games') }}
),

coverage as (
    select * exclude (season) from {{ ref('stg_coverage') }}
    where {{ in_stale_seasons() }}
),

clubs as (
    select * from {{ ref('int_club_codes') }}
),

gaps as (
    select
        game_pk,
        sum(missing) as missing,
        sum(if(could_be_walks or could_be_pickoff, 0, missing)) as unexplained
    from {{ ref('int_at_bat_gaps') }}
    where {{ in_stale_seasons() }}
    group by game_pk
),

played as (
    select
        game_pk,
        min(season) as season,
        min(game_date) as game_date,
        min(game_type) as game_type,
        coalesce(bool_or(is_simulated), false) as is_simulated,
        min(home_team) as home_team,
        min(away_team) as away_team,
        max(inning) as innings,
        count(distinct at_bat_number) as at_bats,
        -- Older files repeat the score before the pitch in the columns for the score after it.
        coalesce(bool_or(batting_score_after > batting_score), false) as has_scores_after,
        -- An export filtered by pitch or by result has gaps that must not be read as plays, and would mislead a model.
        sum(rows_in_at_bat) filter (where is_last_in_at_bat)
        >= 0.9 * sum(pitch_number) filter (where is_last_in_at_bat)
        and count(recorded_event) >= 0.75 * count(distinct at_bat_number)
        and sum(rows_in_at_bat) filter (where is_last_in_at_bat) > count(distinct at_bat_number)
        and count(distinct at_bat_number) > 2 as has_whole_at_bats,
        count(*) filter (where recorded_event = 'single') > 0
        and count(*) filter (where recorded_event = 'field_out') > 0 as has_hits_and_outs,
        arg_min(base_code, (at_bat_number, pitch_number)) filter (where inning = 8 and outs = 0) = 2
            as opens_eighth_with_runner
    from state_rows
    group by game_pk
),

ruled as (
    select
        played.* replace (
            coalesce(home_clubs.team, played.home_team) as home_team,
            coalesce(away_clubs.team, played.away_team) as away_team
        ),
        -- From the first at-bat to the last one held. A few gaps are the game's own, and many are the export's.
        played.has_whole_at_bats and coalesce(gaps.unexplained <= 1 and 8 * gaps.missing <= played.at_bats, true)
            as has_nearly_every_at_bat,
        has_nearly_every_at_bat and coalesce(gaps.unexplained, 0) = 0 as has_every_at_bat,
        played.game_type = 'R' and played.has_whole_at_bats as is_training_game,
        played.game_type = 'R' and played.season >= 2020 as has_automatic_runner,
        played.game_type = 'R' and played.season in (2020, 2021) and (
            played.opens_eighth_with_runner
            or played.innings <= 7 and count(*) over (partition by played.game_date, played.home_team) > 1
        ) as looks_like_seven_innings
    from played
    left join gaps using (game_pk)
    left join clubs as home_clubs on played.home_team = home_clubs.code
    left join clubs as away_clubs on played.away_team = away_clubs.code
)

select
    ruled.* exclude (opens_eighth_with_runner, looks_like_seven_innings),
    coalesce(schedule.scheduled_innings, if(ruled.looks_like_seven_innings, 7, 9)) as scheduled_innings,
    case
        when not ruled.has_automatic_runner then 'nine_innings'
        when coalesce(schedule.scheduled_innings = 7, ruled.looks_like_seven_innings)
            then 'seven_innings_automatic_runner'
        else 'nine_innings_automatic_runner'
    end as rule_set,
    schedule.home_score as official_home_score,
    schedule.away_score as official_away_score,
    coverage.is_whole,
    coverage.is_shortened,
    schedule.venue_id,
    schedule.venue_name,
    schedule.day_night,
    schedule.temp_f,
    schedule.is_dome,
    schedule.umpire_id,
    schedule.umpire_name,
    coalesce(schedule.has_challenge_feed, false) as has_challenge_feed
from ruled
inner join coverage using (game_pk)
left join schedule using (game_pk)
