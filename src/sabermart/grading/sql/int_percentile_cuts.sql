select
    season as cut_season,
    subject as cut_subject,
    segment as cut_segment,
    value as cut
from {{ ref('league_figures') }}
where starts_with(subject, 'pitch_quality_')
