-- What a leverage index of 1 is: the average stakes of a regular-season plate appearance.
select round(avg(swing), 9) as average_swing
from {{ ref('int_play_stakes') }}
where is_plate_appearance and game_type = 'R'
