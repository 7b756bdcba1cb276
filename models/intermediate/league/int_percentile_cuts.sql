{{ config(materialized='view') }}

-- The names are its own, so that a subquery on it can read the ranked table's `season`.
select
    yardsticks.season as cut_season,
    figures.subject as cut_subject,
    figures.segment as cut_segment,
    figures.figure as cut_figure,
    figures.value as cut
from {{ ref('int_yardsticks') }} as yardsticks
inner join {{ ref('stg_reference_figures') }} as figures on yardsticks.reference_season = figures.season
where ends_with(figures.subject, '_percentile')
