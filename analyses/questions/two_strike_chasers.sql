-- Who chases most with two strikes?
select
    season,
    batter_name,
    count(*) as pitches_off_the_plate,
    avg(is_chase::integer) as chase_rate
from pitches
where strikes = 2 and not is_in_zone and game_type = 'R'
group by season, batter_id, batter_name
having count(*) >= 150
order by chase_rate desc
limit 10
