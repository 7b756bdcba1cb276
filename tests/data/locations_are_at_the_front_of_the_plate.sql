-- The trajectory and the recorded location must agree on the plane. The front and the middle differ by 0.9 inches
-- in height, so this fails if Savant restates a season at the other one.
with sampled as (
    select
        season,
        release_pos_z,
        vz0,
        az,
        plate_z,
        {{ seconds_to('(60.5 - release_extension)') }} as at_release,
        {{ seconds_to(front_of_plate_ft()) }} as at_front
    from {{ ref('int_tracked_pitches') }}
    -- Earlier tracking systems stated the release point in other ways.
    where {{ in_stale_seasons() }} and season >= 2020 and pitch_number = 1 and release_extension is not null
),

residuals as (
    select
        season,
        12 * (plate_z - release_pos_z - {{ travel('z', 'at_release', 'at_front') }}) as inches
    from sampled
)

select
    season,
    median(inches) as inches
from residuals
group by season
having count(inches) >= 200 and abs(median(inches)) > 0.45
