-- Which umpires call the biggest zone?
select
    season,
    name,
    games,
    zone_size_sq_in,
    extra_strikes_per_100,
    accuracy
from framing_umpires
where is_qualified
order by zone_size_sq_in desc
limit 10
