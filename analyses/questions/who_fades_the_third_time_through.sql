-- Who fades the third time through the order?
select
    pitcher_name,
    count(*) filter (where times_through_order = 3) as third_time_batters,
    avg(woba_value) filter (where times_through_order < 3) as woba_earlier,
    avg(woba_value) filter (where times_through_order = 3) as woba_third_time,
    woba_third_time - woba_earlier as fade
from plate_appearances
where game_type = 'R'
group by pitcher_id, pitcher_name
having third_time_batters >= 100
order by fade desc
limit 10
