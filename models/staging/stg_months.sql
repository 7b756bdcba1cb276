select
    left(file_name, 4)::integer as season,
    file_name
from {{ source('lake', 'months') }}
