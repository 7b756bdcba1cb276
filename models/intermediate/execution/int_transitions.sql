-- One row per base-out state and end code, with the runs that keep a plate appearance's runners conserved.
with pairs as (
    select
        (starts.code // 8)::integer as outs,
        (starts.code % 8)::integer as base_code,
        starts.code::integer as start_code,
        ends.code::integer as end_code,
        28 * start_code + end_code as transition_code,
        least(ends.code // 8, 3)::integer as end_outs,
        if(ends.code < 24, ends.code % 8, 0)::integer as end_base_code
    from range(24) as starts (code)
    cross join range(28) as ends (code)
),

counted as (
    select
        *,
        1 + bit_count(base_code) - bit_count(end_base_code) - (end_outs - outs) as unaccounted,
        if(end_outs = 3, end_code - 24, unaccounted)::integer as runs
    from pairs
)

select
    * exclude (unaccounted),
    end_outs >= outs and runs between 0 and unaccounted as is_possible,
    {{ state_label('end_outs', 'end_base_code', 'runs') }} as end_state
from counted
