-- Every win is another club's loss, and every run scored is one allowed.
select season
from {{ ref('team_seasons') }}
group by season
having bool_or(wins + losses + undecided_games != games)
    or sum(wins) != sum(losses)
    or count(runs + runs_allowed) = count(*) and sum(runs) != sum(runs_allowed)
