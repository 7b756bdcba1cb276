-- Which pitchers should allow far fewer runs next season?
select
    name,
    innings,
    ra9,
    projected_ra9,
    projected_ra9_low,
    projected_ra9_high
from pitcher_seasons
where is_qualified
qualify season = max(season) over ()
order by projected_ra9 - ra9
limit 10
