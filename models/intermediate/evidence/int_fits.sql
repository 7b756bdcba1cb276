{% set fits = [
    'fit_framing_neighbours', 'fit_framing_neutral', 'fit_framing_effects',
    'fit_contact_outcomes', 'fit_contact_players', 'fit_batter_projection',
    'fit_pitch_events', 'fit_pitch_values', 'fit_pitch_shapes', 'fit_pitcher_projection',
    'fit_win_expectancy', 'fit_execution_transitions', 'fit_placed_transitions',
    'fit_deserved_outcomes', 'fit_deserved_transitions',
] %}

{% for fit in fits %}
    select * exclude (terms) from {{ ref(fit) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
