-- The spin's axis turns with the movement, so the two stay as far apart as they were.
select * replace (kept_axis_differential as axis_differential) from {{ applied('int_pitch_spin') }}
