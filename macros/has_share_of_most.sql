{# A playing-time bar that moves with the season: a quarter of the sample of whoever has the most. #}
{% macro has_share_of_most(sample) -%}
    4 * {{ sample }} >= max({{ sample }}) over (partition by season)
{%- endmacro %}
