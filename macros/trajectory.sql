{# Seconds from y = 50 ft, where Statcast states a pitch's velocity, to `y` feet from the back of the plate. #}
{% macro seconds_to(y) -%}
    ((-vy0 - sqrt(greatest(vy0 * vy0 - 2 * ay * (50 - {{ y }}), 0))) / nullif(ay, 0))
{%- endmacro %}


{# Feet that a pitch moves along `axis` (x or z) between two times. #}
{% macro travel(axis, since, until) -%}
    (v{{ axis }}0 * ({{ until }} - {{ since }}) + a{{ axis }} * ({{ until }} * {{ until }} - {{ since }} * {{ since }}) / 2)
{%- endmacro %}


{# From speed alone. Drag leaves a pitch 95.5% of its speed on average, and 91.5% at the plate. #}
{% macro usual_flight_time(release_y) -%}
    (({{ release_y }} - {{ front_of_plate_ft() }}) / (0.955 * (release_speed * 22 / 15)))
{%- endmacro %}


{% macro usual_arrival_speed() -%}
    (0.915 * (release_speed * 22 / 15))
{%- endmacro %}
