{# Expected wOBA from the columns `<prefix>single_prob` to `<prefix>home_run_prob` and the linear weights. #}
{% macro priced_hits(prefix) -%}
    {% for hit in ['single', 'double', 'triple', 'home_run'] -%}
        {{ prefix }}{{ hit }}_prob * {{ hit }}_weight{{ ' + ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# Each column of int_contact_prices, and its name on the QC+ scale. #}
{% macro scaled_contact_values() -%}
    {{ return({
        'expected_woba': 'qc_plus',
        'neutral_expected_woba': 'qc_plus_neutral',
        'pitcher_expected_woba': 'pitcher_qc_plus',
        'pitcher_neutral_expected_woba': 'pitcher_qc_plus_neutral',
    }) }}
{%- endmacro %}


{# One of those on the scale of int_league_contact. #}
{% macro qc_plus(value) -%}
    100 + 30 * ({{ value }} - {{ value }}_mean) / {{ value }}_sd
{%- endmacro %}
