{{ config(materialized='incremental') }}

-- A no-pitch intentional walk leaves only such a gap, and a runner who was not there before.
with state_rows as (
    select * from {{ ref('int_state_rows') }}
    where {{ in_stale_seasons() }}
),

followed as (
    select
        *,
        lag(struct_pack(at_bat_number, is_bottom, pitcher_id, pitcher_hand, batter_id, first_id, second_id, third_id))
            over (partition by game_pk order by at_bat_number, pitch_number) as previous
    from state_rows
),

batters as (
    select
        game_pk,
        list(distinct batter_id) as batter_ids
    from state_rows
    group by game_pk
),

gaps as (
    select
        *,
        at_bat_number - coalesce(previous.at_bat_number, 0) - 1 as missing,
        previous.is_bottom = is_bottom as is_same_half,
        [previous.batter_id, previous.first_id, previous.second_id, previous.third_id] as known_ids
    from followed
    inner join batters using (game_pk)
    where missing > 0
)

select
    game_pk,
    at_bat_number,
    missing,
    season,
    game_type,
    inning,
    is_bottom,
    is_same_half,
    outs,
    first_id,
    second_id,
    third_id,
    batting_score,
    fielding_score,
    if(is_same_half, previous.pitcher_id, pitcher_id) as pitcher_id,
    if(is_same_half, previous.pitcher_hand, pitcher_hand) as pitcher_hand,
    catcher_id,
    coalesce(
        missing <= 2
        and not list_contains(known_ids, first_id)
        and (missing = 1 or not list_contains(known_ids, second_id))
        and (is_same_half or outs = 0)
        -- A batter with no other row may simply be left out of the export, unless first base was open for him.
        and (list_contains(batter_ids, first_id) or base_code > 1),
        false
    ) as could_be_walks,
    -- An inning can end on a pickoff before its batter sees a pitch.
    coalesce(missing = 1 and not is_same_half and outs = 0, false) as could_be_pickoff
from gaps
