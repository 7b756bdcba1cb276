select
    model_name,
    try_cast(split_part(folder, '-', 1) as integer) as season,
    folder
from {{ source('home', 'fits') }}
