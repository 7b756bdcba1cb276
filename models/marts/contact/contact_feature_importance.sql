with terms as (
    select
        season,
        unnest(terms, recursive := true)  -- noqa: AL03
    from {{ ref('fit_contact_outcomes') }}
)

select
    season,
    term as feature,
    estimate as log_loss_increase,
    std_error as log_loss_increase_sd,
    greatest(estimate, 0) / nullif(sum(greatest(estimate, 0)) over (partition by season), 0) as importance_share,
    row_number() over (partition by season order by estimate desc, term asc)::integer as importance_rank
from terms
order by season, importance_rank
