{# Expected wOBA from the columns `<prefix>single_prob` to `<prefix>home_run_prob` and the linear weights. #}
{% macro priced_hits(prefix) -%}
    {% for hit in ['single', 'double', 'triple', 'home_run'] -%}
        {{ prefix }}{{ hit }}_prob * {{ hit }}_weight{{ ' + ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
