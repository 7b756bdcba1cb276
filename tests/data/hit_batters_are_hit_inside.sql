select season
from {{ ref('int_pitches') }}
where {{ in_stale_seasons() }} and pitch_event = 'hit_by_pitch'
group by season
having count(plate_x_norm) >= 20 and avg(plate_x_norm) <= 1
