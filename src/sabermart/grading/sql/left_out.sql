select
    if(file_row != graded_row, 'the same pitch as another row', unscored_reason) as reason,
    count(*) as row_count
from {{ ref('graded_rows') }}
where stuff_pro is null or file_row != graded_row
group by reason
order by row_count desc, reason asc
