select season
from {{ ref('int_contact_values') }}
where {{ in_stale_seasons() }} and is_training and {{ stands_for_league() }}
group by season
having
    {% for column in ['qc_plus', 'qc_plus_neutral', 'pitcher_qc_plus', 'pitcher_qc_plus_neutral'] %}
        {{ 'or' if not loop.first }} abs(avg({{ column }}) - 100) + abs(stddev_samp({{ column }}) - 30) > 1e-6
    {% endfor %}
