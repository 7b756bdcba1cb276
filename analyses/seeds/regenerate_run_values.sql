-- Regenerates seeds/run_values.csv from the loaded seasons.
-- A count is worth the average outcome of the pitches thrown in it; an event, the change in that worth.
with valued as (
    {{ valued_plate_appearances() }}
),

outcomes as (
    select
        outcome,
        any_value(outcome_value) as worth
    from valued
    group by outcome
),

counts as (
    select
        pitches.balls,
        pitches.strikes,
        avg(valued.outcome_value) as worth
    from {{ ref('pitches').identifier }}
    inner join valued using (game_pk, at_bat_number)
    where pitches.balls <= 3 and pitches.strikes <= 2
    group by all
),

events as (
    select unnest([
        'ball', 'called_strike', 'hit_by_pitch', 'whiff', 'foul', 'out', 'single', 'double', 'triple', 'home_run'
    ]) as event
),

moves as (
    select
        counts.*,
        events.event,
        counts.balls + (events.event = 'ball')::integer as next_balls,
        counts.strikes
        + (events.event in ('called_strike', 'whiff') or events.event = 'foul' and counts.strikes < 2)::integer
            as next_strikes,
        case when next_balls = 4 then 'walk' when next_strikes = 3 then 'strikeout' else events.event end as outcome
    from counts
    cross join events
)

select
    moves.balls,
    moves.strikes,
    moves.event,
    round(coalesce(outcomes.worth, later.worth) - moves.worth, 4) as run_value
from moves
left join outcomes using (outcome)
left join counts as later on moves.next_balls = later.balls and moves.next_strikes = later.strikes
order by all
