{{ config(materialized='view') }}

-- As much as int_pitch_spin needs to find the lift.
select
    file_row,
    'R' as game_type,
    extension as release_extension,
    null::double as release_spin_rate,
    spinaxis as spin_axis,
    vx0,
    vy0,
    vz0,
    ax0 as ax,
    ay0 as ay,
    az0 as az
from {{ ref('trackman_rows') }}
