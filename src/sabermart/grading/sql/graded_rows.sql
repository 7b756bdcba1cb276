{{ config(materialized='view') }}

select
    pitches.*,
    coalesce(repeats.graded_row, pitches.file_row) as graded_row,
    grades.* exclude (at_bat_number),
    case
        when stuff_pro is not null then if(is_located, null, 'no location, so only StuffPro')
        when description like 'automatic%' then 'an automatic ball or strike, with no pitch'
        when not {{ is_plausible() }} then 'no pitch has this speed or break'
        when release_speed + pfx_x + pfx_z + plate_x + plate_z is null then 'not tracked'
        when coalesce(p_throws, '') not in ('L', 'R') then 'no pitcher''s hand'
        else {{ untracked_pitch_reason() }}
    end as unscored_reason
from {{ ref('file_pitches') }} as pitches
left join {{ ref('repeated_rows') }} as repeats using (file_row)
left join {{ ref('pitch_grades') }} as grades on coalesce(repeats.graded_row, pitches.file_row) = grades.at_bat_number
