-- Which relievers get the hardest spots, and do they strand the runners?
select
    season,
    name,
    count(*) as games,
    avg(entry_leverage) as entry_leverage,
    sum(inherited_runners) as inherited,
    sum(inherited_runners_scored) as scored
from pitcher_game_logs
where role = 'reliever' and game_type = 'R'
group by season, pitcher_id, name
having count(*) >= 15
order by avg(entry_leverage) desc
limit 10
