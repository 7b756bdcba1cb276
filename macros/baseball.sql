{# Facts of the game that several models share. Lengths are in feet. #}

{% macro half_plate_ft() -%}
    (17 / 24)
{%- endmacro %}


{# From the plate's back point, where Statcast's y is 0. #}
{% macro front_of_plate_ft() -%}
    (17 / 12)
{%- endmacro %}


{% macro ball_radius_ft() -%}
    0.121
{%- endmacro %}


{% macro gravity() -%}
    32.174
{%- endmacro %}


{# The sign of Statcast's x on the pitcher's arm side. #}
{% macro arm_side(hand='pitcher_hand') -%}
    case {{ hand }} when 'R' then -1 when 'L' then 1 end
{%- endmacro %}
