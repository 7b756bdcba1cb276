{# Regular season and postseason. Spring and exhibition games reach no metric. #}
{% macro is_competitive(game_type='game_type') -%}
    {{ game_type }} in ('R', 'F', 'D', 'L', 'W')
{%- endmacro %}


{% macro within_training_seasons(season='season') -%}
    {{ season }} <= {{ var('train_through') | int }}
{%- endmacro %}


{# 0 to 100 among the rows of a season that qualify, with 100 the best; NULL for the others. #}
{% macro percentile(value, qualified, lower_is_better=false, partition='season') -%}
    case when {{ qualified }} and {{ value }} is not null then round(100 * percent_rank() over (
        partition by {{ partition }}, {{ qualified }} and {{ value }} is not null
        order by round({{ value }}, 9){{ ' desc' if lower_is_better }}
    ))::integer end
{%- endmacro %}
