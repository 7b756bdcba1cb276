-- Who frames best per chance on the edges?
select
    season,
    name,
    edge_pitches,
    edge_extra_strikes_per_100,
    framing_runs,
    framing_runs_sd
from catcher_seasons
where is_qualified
order by edge_extra_strikes_per_100 desc
limit 10
