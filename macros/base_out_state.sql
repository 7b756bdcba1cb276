{# Occupied bases travel as one integer, `base_code`: 1 for first, plus 2 for second, plus 4 for third. #}

{% macro base_code(first, second, third) -%}
    (({{ first }} is not null)::integer + 2 * ({{ second }} is not null)::integer + 4 * ({{ third }} is not null)::integer)
{%- endmacro %}


{% macro bases_label(code) -%}
    ['___', '1__', '_2_', '12_', '__3', '1_3', '_23', '123'][{{ code }} + 1]
{%- endmacro %}


{# outs-first-second-third, and with `runs` outs-first-second-third-runs. #}
{% macro state_label(outs, code, runs=none) -%}
    {{ outs }} || ['-0-0-0', '-1-0-0', '-0-1-0', '-1-1-0', '-0-0-1', '-1-0-1', '-0-1-1', '-1-1-1'][{{ code }} + 1]
    {%- if runs %} || '-' || {{ runs }}{% endif %}
{%- endmacro %}
