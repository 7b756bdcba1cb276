{{ config(materialized='incremental') }}

-- Each runner is on some pitcher's account. `owners` lists those pitchers, lead runner first, so liability passes by
-- position: to a pinch runner, and to a batter who forces out an inherited runner.
with recursive half_innings as (
    select * from {{ ref('int_half_innings') }}
    where {{ in_stale_seasons() }}
),

plays as (
    select
        plays.*,
        half_innings.pitchers > 1 and half_innings.final_batting_score > plays.batting_score
        and plays.base_code is not null as needs_tracing
    from {{ ref('int_plays') }} as plays
    inner join half_innings using (season, game_pk, inning, is_bottom)
),

plate_appearances as (
    select * from {{ ref('int_plate_appearances') }}
    where {{ in_stale_seasons() }} and charged_pitcher_id != pitcher_id
),

steps as materialized (
    select
        plays.season,
        plays.game_pk,
        plays.inning,
        plays.is_bottom,
        plays.play_number,
        plays.pitcher_id,
        greatest(plays.runs, 0) as runs,
        plays.passes_liability,
        bit_count(plays.base_code) as runners,
        coalesce(bit_count(plays.end_base_code), 0) as runners_after,
        coalesce(plate_appearances.charged_pitcher_id, plays.pitcher_id) as batter_owner_id,
        list_transform(
            plays.runner_ids || if(plays.is_plate_appearance, [plays.batter_id], []),
            lambda id: list_contains(plays.next_runner_ids, id)
        ) as stays,
        row_number() over (
            partition by plays.game_pk, plays.inning, plays.is_bottom order by plays.play_number
        ) = 1 as is_first
    from plays
    left join plate_appearances using (season, game_pk, play_number)
    where plays.needs_tracing
),

traced as (
    -- The automatic runner is the first pitcher's.
    select
        season,
        game_pk,
        inning,
        is_bottom,
        play_number - 1 as play_number,
        list_resize([pitcher_id], runners, pitcher_id) as owners,
        []::integer[] as charged_ids
    from steps
    where is_first

    union all

    select
        season,
        game_pk,
        inning,
        is_bottom,
        play_number,
        if(
            passes_liability or len(survivors) != runners_after, queue[runs + 1:runs + runners_after], survivors
        ) as owners,
        queue[1:runs] as charged_ids
    from (
        select
            steps.*,
            list_resize(
                list_resize(traced.owners, steps.runners, steps.pitcher_id) || [steps.batter_owner_id],
                steps.runs + 4, steps.pitcher_id
            ) as queue,
            list_where(queue[1:len(steps.stays)], steps.stays) as survivors
        from traced
        inner join steps
            on traced.game_pk = steps.game_pk
                and traced.play_number + 1 = steps.play_number
                and traced.inning = steps.inning
                and traced.is_bottom = steps.is_bottom
    ) as stepped
)

select
    season,
    game_pk,
    play_number,
    unnest(charged_ids) as charged_pitcher_id
from traced
union all
select
    season,
    game_pk,
    play_number,
    unnest(list_resize([pitcher_id], runs, pitcher_id)) as charged_pitcher_id
from plays
where runs > 0 and not needs_tracing
