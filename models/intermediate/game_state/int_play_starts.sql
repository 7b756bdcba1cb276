{{ config(materialized='incremental') }}

with state_rows as (
    select * from {{ ref('int_state_rows') }}
    where {{ in_stale_seasons() }}
),

games as (
    select
        game_pk,
        has_whole_at_bats,
        has_every_at_bat,
        has_scores_after,
        has_automatic_runner
    from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

gaps as (
    select * from {{ ref('int_at_bat_gaps') }}
    where {{ in_stale_seasons() }}
),

recorded as (
    select
        * exclude (is_simulated, home_team, away_team, player_name, recorded_event, game_date, rows_in_at_bat),
        case
            when not is_last_in_at_bat then null
            when recorded_event is not null then recorded_event
            -- Every row of an at-bat may carry its text, so the text alone does not show that this row ended it.
            when not games.has_whole_at_bats then null
            when play_text like '%intentionally walks%' then 'intent_walk'
            when play_text like '% walks.%' then 'walk'
            when play_text like '%strikes out on automatic%' then 'strikeout'
        end as event,
        if(recorded_event is null, 'description', 'recorded') as event_source,
        case
            when batting_score_after > batting_score or event is null then null
            when event = 'home_run' and base_code is not null then 1 + bit_count(base_code)
            else len(regexp_extract_all(play_text, ' scores[.,]| steals \(\d+\) home| homers | grand slam '))
        end as described_runs,
        -- NULL when only the next row can tell.
        case
            when described_runs is not null then batting_score + described_runs::integer
            when has_scores_after or event is null then coalesce(batting_score_after, batting_score)
        end as score_after,
        lag(struct_pack(at_bat_number, is_bottom))
            over (partition by game_pk order by at_bat_number, pitch_number) as previous
    from state_rows
    inner join games using (game_pk)
),

intentional_walks as (
    select
        game_pk,
        at_bat_number - walks.back as at_bat_number,
        0 as pitch_number,
        season,
        game_type,
        inning,
        is_bottom,
        outs,
        -- First base is taken to have been open, as it nearly always is, unless two were walked in a row.
        if(walks.back < missing, gaps.second_id, null) as first_id,
        if(missing = 1, gaps.second_id, if(gaps.third_id is not null and not is_same_half, gaps.third_id, null))
            as second_id,
        if(missing = 1 or is_same_half, gaps.third_id, null) as third_id,
        batting_score,
        fielding_score,
        batting_score as score_after,
        pitcher_id,
        pitcher_hand,
        if(walks.back = 1, gaps.first_id, gaps.second_id) as batter_id,
        catcher_id,
        true as is_last_in_at_bat,
        'intent_walk' as event,
        'inferred' as event_source
    from gaps
    inner join games using (game_pk)
    inner join (values (1), (2)) as walks (back) on gaps.missing >= walks.back
    where gaps.could_be_walks and games.has_every_at_bat
),

-- The automatic runner can be balked to third before a pitch is thrown.
openings as (
    select
        game_pk,
        at_bat_number,
        0 as pitch_number,
        season,
        game_type,
        inning,
        is_bottom,
        outs,
        third_id as second_id,
        batting_score,
        fielding_score,
        batting_score as score_after,
        pitcher_id,
        pitcher_hand,
        batter_id,
        batter_side,
        catcher_id,
        false as is_last_in_at_bat
    from recorded
    where has_automatic_runner and previous.is_bottom != is_bottom and previous.at_bat_number = at_bat_number - 1
        and outs = 0 and base_code = 4
),

unrecorded as (
    select * from intentional_walks
    union all by name
    select * from openings
)

select
    * exclude (
        previous, has_whole_at_bats, has_every_at_bat, has_scores_after, has_automatic_runner, batting_score_after,
        described_runs
    )
from recorded
union all by name
select
    *,
    {{ base_code('first_id', 'second_id', 'third_id') }} as base_code
from unrecorded
