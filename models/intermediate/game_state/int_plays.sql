{{ config(materialized='incremental') }}

-- docs/game-state.md explains the repairs.
{% set runner_is_out = "'\\bout (at|adv|stretch)|thrown out|doubled off|caught steal|pick(ed|s) off|double play'" %}
{% set runner_moves = "'(?i)steal|wild pitch|passed ball|error|out at|picks off'" %}

with starts as (
    select * from {{ ref('int_play_starts') }}
    where {{ in_stale_seasons() }}
),

games as (
    select * from {{ ref('int_games') }}
    where {{ in_stale_seasons() }}
),

events as (
    select * from {{ ref('events') }}
),

followed as (
    select
        starts.* exclude (description),
        games.rule_set,
        games.has_whole_at_bats,
        games.scheduled_innings,
        if(starts.is_bottom, games.official_home_score, games.official_away_score) as official_score,
        -- An event that we do not know is still a plate appearance if the ball was put in play.
        events.outcome is not null
        or (events.event is null and starts.event is not null and starts.description like 'hit_into_play%')
            as is_plate_appearance,
        coalesce(events.outcome, if(is_plate_appearance, 'out', null)) as outcome,
        coalesce(events.outs_made, 0) as outs_made,
        events.batter_base,
        coalesce(events.passes_liability, false) as passes_liability,
        lead(struct_pack(
            starts.at_bat_number, starts.inning, starts.is_bottom, starts.outs, starts.base_code,
            starts.batting_score, starts.fielding_score, starts.first_id, starts.second_id, starts.third_id
        )) over (partition by starts.game_pk order by starts.at_bat_number, starts.pitch_number) as upcoming
    from starts
    inner join games using (game_pk)
    left join events using (event)
),

-- What the next row shows. It is no evidence when at-bats, or their first and last pitches, are missing in between.
observed as (
    select
        *,
        upcoming.inning = inning and upcoming.is_bottom = is_bottom as is_same_half,
        coalesce(is_same_half and upcoming.at_bat_number <= at_bat_number + has_whole_at_bats::integer, false)
            as continues,
        -- One at-bat number may be skipped: an inning can end on a pickoff before its batter sees a pitch.
        coalesce(
            has_whole_at_bats and upcoming.is_bottom != is_bottom and upcoming.inning = inning + is_bottom::integer
            and upcoming.at_bat_number - at_bat_number <= if(outs + outs_made >= 2, 2, 1), false
        ) as changes_sides,
        coalesce(
            score_after,
            case
                when continues then upcoming.batting_score
                when changes_sides then upcoming.fielding_score
                when upcoming is null and is_bottom and inning >= scheduled_innings then official_score
            end,
            case when outcome = 'strikeout' or base_code = 0 or outs + outs_made >= 3 then batting_score end
        ) as batting_score_after,
        batting_score_after - batting_score as recorded_runs,
        case
            when not is_last_in_at_bat or continues or changes_sides and outs + outs_made >= 3 then null
            else regexp_matches(play_text, {{ runner_is_out }})
        end as text_ends_on_runner,
        case
            when continues then upcoming.batting_score
            when changes_sides then upcoming.fielding_score
            when upcoming is null and is_bottom and inning >= scheduled_innings
                and batting_score_after = fielding_score and official_score = fielding_score + 1 then official_score
            else batting_score_after
        end as next_score,
        is_bottom and inning >= scheduled_innings and upcoming is null and next_score > fielding_score
            as ends_in_walk_off,
        case
            when continues then upcoming.outs
            when ends_in_walk_off then null
            when changes_sides then 3
            when is_same_half then null
            -- A batter can reach on a strikeout or a sacrifice, but then the half-inning has a later row.
            when outs + outs_made + coalesce(text_ends_on_runner and outs_made = 0, false)::integer >= 3 then 3
            when upcoming is null and text_ends_on_runner and outs + outs_made = 2 then 3
        end as next_outs,
        if(continues, upcoming.base_code, if(next_outs = 3, 0, null)) as next_base_code
    from followed
),

-- The least that the event must have done: lead runners score, and the others move only when forced.
ruled as (
    select
        *,
        {{ without_lead_runner('base_code') }} as after_one_run,
        {{ without_lead_runner('after_one_run') }} as after_two_runs,
        case {{ clamp('recorded_runs', 0, 'bit_count(base_code)') }}
            when 0 then base_code
            when 1 then after_one_run
            when 2 then after_two_runs
            when 3 then {{ bases() }}
        end as staying,
        case if(is_plate_appearance, batter_base, 0)
            when 0 then staying
            when 1 then {{ with_batter_on_first('staying') }}
            when 2
                then case
                        when staying = {{ bases() }} then {{ bases('second') }}
                        when staying != {{ bases() }} then {{ bases('second', 'third') }}
                    end
            when 3 then {{ bases('third') }}
            when 4 then {{ bases() }}
        end as ruled_base_code,
        is_plate_appearance and ruled_base_code is not null and outs + outs_made < 3 and case
            when ends_in_walk_off then true
            when next_outs is null
                then outcome not in ('out', 'single', 'double', 'triple')
                    and not regexp_matches(coalesce(play_text, ''), {{ runner_moves }})
            -- A balk or a pickoff came between the play and the next pitch.
            when next_score > batting_score_after then true
            when next_outs > outs + outs_made and event_source != 'description'
                then coalesce(
                        not regexp_matches(play_text, {{ runner_is_out }}) and play_text not like '%interference%',
                        event_source = 'inferred'
                    )
            else false
        end as ends_by_rule
    from observed
),

main_plays as (
    select
        *,
        0 as step,
        case when ends_by_rule or ends_in_walk_off then least(outs + outs_made, 2) else next_outs end as end_outs,
        case when ends_by_rule or ends_in_walk_off then coalesce(ruled_base_code, staying) else next_base_code end
            as end_base_code,
        if(ends_by_rule, recorded_runs, next_score - batting_score) as runs
    from ruled
),

-- What happened after a repaired plate appearance and before the next pitch.
late_plays as (
    select
        * replace (
            1 as step, false as is_plate_appearance, null as event, null as outcome, null as play_text,
            false as passes_liability, false as ends_by_rule, 0 as outs_made,
            end_outs as outs, end_base_code as base_code, batting_score + runs as batting_score,
            null as first_id, null as second_id, null as third_id,
            coalesce(next_outs, end_outs) as end_outs,
            coalesce(next_base_code, {{ without_runner_on_third('end_base_code') }}) as end_base_code,
            next_score - batting_score - runs as runs
        )
    from main_plays
    where ends_by_rule and (next_outs is not null or next_score > batting_score_after)
),

plays as (
    select * from main_plays
    union all by name
    select * from late_plays
)

select
    game_pk,
    row_number() over (partition by game_pk order by at_bat_number, pitch_number, step)::integer as play_number,
    at_bat_number,
    pitch_number,
    season,
    game_type,
    rule_set,
    scheduled_innings,
    inning,
    is_bottom,
    pitcher_id,
    pitcher_hand,
    batter_id,
    batter_side,
    is_plate_appearance,
    event,
    if(event is null, null, event_source) as event_source,
    outcome,
    outs_made,
    passes_liability,
    play_text,
    outs,
    base_code,
    batting_score,
    fielding_score,
    if(is_bottom, 1, -1) * (batting_score - fielding_score) as home_lead,
    end_outs::integer as end_outs,
    end_base_code::integer as end_base_code,
    runs::integer as runs,
    coalesce(ends_in_walk_off and batting_score + runs > fielding_score, false) as is_walk_off,
    case
        when is_walk_off then 'walk_off'
        when ends_by_rule then 'rule'
        when end_outs is not null then 'observed'
    end as end_state_source,
    is_plate_appearance::integer + bit_count(base_code) - bit_count(end_base_code) - runs - (end_outs - outs)
        as runners_lost,
    coalesce(end_outs >= outs and runs >= 0 and if(end_outs = 3, runners_lost >= 0, runners_lost = 0), false)
        as is_conserved,
    continues or changes_sides or upcoming is null as is_followed,
    list_filter([third_id, second_id, first_id], lambda id: id is not null) as runner_ids,
    [upcoming.third_id, upcoming.second_id, upcoming.first_id] as next_runner_ids
from plays
where is_plate_appearance or runs != 0 or end_outs != outs or end_base_code != base_code
