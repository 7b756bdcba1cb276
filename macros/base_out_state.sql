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


{% macro is_occupied(base, code) -%}
    {{ code }} & {{ bases(base) }} > 0
{%- endmacro %}


{# The bases after their lead runner has scored or been put out: the highest bit is cleared. #}
{% macro without_lead_runner(code) -%}
    case when {{ code }} >= 4 then {{ code }} - 4 when {{ code }} >= 2 then {{ code }} - 2 when {{ code }} >= 0 then 0 end
{%- endmacro %}


{% macro without_runner_on_third(code) -%}
    {{ code }} & 3
{%- endmacro %}


{# The batter takes first and pushes only those who are forced: the lowest open base is filled. #}
{% macro with_batter_on_first(code) -%}
    ({{ code }} | ({{ code }} + 1)) & 7
{%- endmacro %}


{# The code of the named bases, like `bases('second', 'third')`. #}
{% macro bases() -%}
    {{ ('first' in varargs) + 2 * ('second' in varargs) + 4 * ('third' in varargs) }}
{%- endmacro %}
