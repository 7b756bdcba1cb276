-- Whose contact would play better in an average park?
select
    season,
    name,
    teams,
    qc_plus,
    qc_plus_neutral
from batter_seasons
where is_qualified
order by qc_plus_neutral - qc_plus desc
limit 10
