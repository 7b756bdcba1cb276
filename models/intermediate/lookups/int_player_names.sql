with listed as (
    select player_id from {{ ref('stg_players') }}
    where name is not null
),

pitches as not materialized (
    select * from {{ ref('stg_pitches') }}
),

wanted as (
    select distinct player_name from pitches
    where pitcher_id not in (select listed.player_id from listed)
        or batter_id not in (select listed.player_id from listed)
),

-- `player_name` is the pitcher, the batter, a club or a ballpark, depending on the search that made the file.
named_games as (
    select
        player_name,
        regexp_replace(player_name, '^(.*), (.*)$', '\2 \1') as name,
        min(pitcher_id) as pitcher_id,
        min(batter_id) as batter_id,
        min(pitcher_id) = max(pitcher_id) as has_one_pitcher,
        min(batter_id) = max(batter_id) as has_one_batter,
        -- A replay review is told first, up to a colon.
        coalesce(bool_or(starts_with(play_text, name) or contains(play_text, ': ' || name)), false) as opens_play_text
    from pitches
    semi join wanted using (player_name)
    group by game_pk, player_name
),

-- Only people are written "Last, First". Any other name must stay with one player throughout, and not be a place's.
compared as (
    select
        *,
        contains(player_name, ',') as is_person,
        regexp_matches(player_name, '^\S*$|\b(Park|Field|Stadium|Coliseum|Cent(re|er)|Yards|Sox|Jays)\b', 'i')
            as could_be_place,
        bool_and(has_one_pitcher) over same_name as never_has_two_pitchers,
        never_has_two_pitchers and min(pitcher_id) over same_name = max(pitcher_id) over same_name as is_one_pitcher,
        bool_and(has_one_batter) over same_name and min(batter_id) over same_name = max(batter_id) over same_name
            as is_one_batter
    from named_games
    window same_name as (partition by player_name)
),

from_player_name as (
    select
        case
            when not is_person and (could_be_place or not (is_one_pitcher or is_one_batter)) then null
            when has_one_pitcher and not has_one_batter then pitcher_id
            when has_one_batter and (not has_one_pitcher or opens_play_text) then batter_id
            when never_has_two_pitchers and (is_one_pitcher or not is_one_batter) then pitcher_id
        end as player_id,
        name
    from compared
),

from_play_text as (
    select
        batter_id as player_id,
        regexp_replace(regexp_extract(
            play_text,
            '^([^:]*?) +(singles|doubles|triples|homers|walks\.|strikes out|called out|grounds|flies|lines|pops)',
            1
        ), ' +', ' ', 'g') as name
    from pitches
    where recorded_event is not null and recorded_event not in ('intent_walk', 'truncated_pa')
        and batter_id not in (select listed.player_id from listed)
),

votes as (
    select
        player_id,
        name,
        count(*) as votes
    from (
        select * from from_player_name
        union all
        select * from from_play_text
    ) as candidates
    where player_id is not null and name != ''
    group by all
)

select
    player_id,
    first(name order by votes desc, name asc) as name
from votes
group by player_id
