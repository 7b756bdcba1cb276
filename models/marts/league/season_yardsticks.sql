select
    season,
    league_wide_games,
    games_needed,
    source,
    yardstick_season
from {{ ref('int_yardsticks') }}
order by season
