with starts as (
    select
        outs.outs::integer as outs,
        bases.base_code::integer as base_code
    from range(3) as outs (outs)
    cross join range(8) as bases (base_code)
),

-- The third out clears the bases, so any number of the runners may have scored before it.
ends as (
    select
        outs as end_outs,
        base_code as end_base_code,
        null as stated_runs
    from starts
    union all
    select
        3 as end_outs,
        0 as end_base_code,
        unnest([0, 1, 2, 3]) as stated_runs
),

counted as (
    select
        *,
        1 + bit_count(base_code) - bit_count(end_base_code) - (end_outs - outs) as unaccounted,
        coalesce(stated_runs, unaccounted)::integer as runs
    from starts
    cross join ends
)

select
    * exclude (unaccounted, stated_runs),
    state_code(outs, base_code) as start_code,
    end_code(end_outs, end_base_code, runs) as end_code,
    transition_code(start_code, end_code) as transition_code,
    end_outs >= outs and runs between 0 and unaccounted as is_possible,
    {{ state_label('end_outs', 'end_base_code', 'runs') }} as end_state
from counted
