-- Which plays moved a game most?
select
    game_date,
    batter_name,
    pitcher_name,
    inning,
    start_state,
    event,
    wpa
from win_probability_plays
order by abs(wpa) desc nulls last
limit 10
