-- A 100 mph fly ball at 28 degrees lands near the wall after about five seconds.
select
    game_pk,
    at_bat_number,
    pitch_number
from {{ ref('int_contact_rows') }}
where {{ in_stale_seasons() }} and (
        carry_ft < 0
        or hang_time_s < 0
        or abs(launch_speed - 100) < 1 and abs(launch_angle - 28) < 2
        and not (carry_ft between 360 and 410 and hang_time_s between 4.3 and 5.7)
    )
