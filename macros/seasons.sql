{# Regular season and postseason. Spring and exhibition games reach no metric. #}
{% macro is_competitive(game_type='game_type') -%}
    {{ game_type }} in ('R', 'F', 'D', 'L', 'W')
{%- endmacro %}


{% macro within_training_seasons(season='season') -%}
    {{ season }} <= {{ var('train_through') | int }}
{%- endmacro %}


{# With the ball-strike challenge, Savant moved location to the middle of the plate and took the zone from height. #}
{% macro is_abs_season(season='season') -%}
    {{ season }} >= 2026
{%- endmacro %}
