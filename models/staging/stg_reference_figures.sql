select
    season,
    subject,
    segment,
    figure,
    value
from {{ source('reference', 'league_figures') }}
