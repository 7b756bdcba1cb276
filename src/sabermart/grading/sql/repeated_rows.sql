-- Of one pitch's rows the last is graded, and a verified file's before an unverified one's.
select
    unnest(list(file_row)) as file_row,
    arg_max(file_row, (parse_filename(file) not ilike '%unverified%', file_row)) as graded_row
from {{ ref('file_pitches') }}
where identity in (
        select repeats.identity from {{ ref('file_pitches') }} as repeats
        group by repeats.identity
        having count(*) > 1
    )
group by identity
