{# DuckDB's `least`, `greatest` and `sum` skip NULL, which turns what is not known into a number. These do not. #}

{% macro clamp(value, lowest, highest) -%}
    case when {{ value }} < {{ lowest }} then {{ lowest }} when {{ value }} > {{ highest }} then {{ highest }}
    when {{ value }} <= {{ highest }} then {{ value }} end
{%- endmacro %}


{% macro sum_if_all_known(value) -%}
    if(count({{ value }}) = count(*), sum({{ value }}), null)
{%- endmacro %}
