-- How has he hit since the trade?
select
    season,
    name,
    team,
    first_date,
    plate_appearances,
    woba,
    lag(team) over career as previous_team,
    woba - lag(woba) over career as woba_change
from batter_stints
window career as (partition by season, batter_id order by stint)
qualify plate_appearances >= 100 and lag(plate_appearances) over career >= 100
order by woba_change desc
limit 10
