-- Who was unluckiest, and was it where the balls went or who fielded them?
select
    season,
    name,
    woba,
    woba_luck,
    luck,
    placement_luck,
    fielding_luck
from batter_seasons
where is_qualified
order by luck
limit 10
