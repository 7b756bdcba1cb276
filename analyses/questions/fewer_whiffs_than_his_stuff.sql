-- Who gets fewer whiffs than his stuff implies?
select
    season,
    name,
    swings,
    whiff_rate,
    stuff_whiff_rate,
    whiff_rate - stuff_whiff_rate as gap
from pitcher_seasons
where swings >= 500
order by gap
limit 10
