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


{# How far from the plate's back point a pitch is let go. Without its extension, a typical one's. #}
{% macro release_distance_ft() -%}
    60.5 - coalesce(release_extension, 6.4)
{%- endmacro %}


{% macro breaks_in_inches(hand='pitcher_hand') -%}
    round(12 * pfx_x * {{ arm_side(hand) }}, 2) as arm_side_break_in,
    round(12 * pfx_z, 2) as induced_vertical_break_in
{%- endmacro %}
