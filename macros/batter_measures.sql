{# What the batter projection judges a ball in play by. #}
{% macro batter_measures() -%}
    {{ return(['contact_woba', 'skill_signal', 'loft', 'whiffs_per_ball', 'avoidance_per_ball']) }}
{%- endmacro %}


{% macro age_next_summer() -%}
    (make_date(season + 1, 7, 1) - birth_date) / 365.25
{%- endmacro %}
