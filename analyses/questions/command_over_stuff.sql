-- Who lives on command and not on stuff?
select
    season,
    name,
    innings,
    stuff_pro_plus,
    location_pro_plus,
    ra9
from pitcher_seasons
where is_qualified
order by location_pro_plus - stuff_pro_plus desc
limit 10
