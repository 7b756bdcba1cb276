select
    framing.*,
    batting.plate_appearances,
    batting.hits,
    batting.home_runs,
    batting.walks,
    batting.strikeouts,
    batting.batting_average,
    batting.on_base_percentage,
    batting.slugging_percentage,
    batting.woba,
    batting.qc_plus,
    batting.expected_execution_score_flat
from {{ ref('framing_catchers') }} as framing
left join {{ ref('batter_seasons') }} as batting
    on framing.season = batting.season and framing.catcher_id = batting.batter_id
order by framing.season, framing.catcher_id
