with terms as (
    select unnest(terms, recursive := true) from {{ ref('fit_win_expectancy') }}
)

select any_value(estimate) as average_swing
from terms
where term = 'average_swing'
