-- The allowance is a point of strike rate, plus sampling noise for a short season.
select season
from {{ ref('framing_catchers') }}
where {{ stands_for_league() }}
group by season
having abs(sum(expected_strike_difference)) > 0.01 * sum(called_pitches) + 4 * sqrt(sum(called_pitches))
