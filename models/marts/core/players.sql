with appearances as (
    select unnest([batter_id, pitcher_id, catcher_id]) as player_id from {{ ref('int_play_starts') }}
    union
    -- One who was replaced in the middle of his only at-bat began no play.
    select catcher_id from {{ ref('int_framing_calls') }}
)

select * from {{ ref('int_players') }}
semi join appearances using (player_id)
order by player_id
