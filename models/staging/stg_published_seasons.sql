select
    season,
    version
from {{ source('home', 'published_seasons') }}
