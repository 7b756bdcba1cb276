{# Statcast's break in feet is these shares of how far lift moves the ball, and the vertical one has this much more. #}
{% macro break_per_lift(axis) -%}
    {{ {'x': 0.961, 'z': 0.945}[axis] }}
{%- endmacro %}


{% macro extra_ride_ft() -%}
    (1.62 / 12)
{%- endmacro %}


{% macro trajectory() -%}
    {{ return(['vx0', 'vy0', 'vz0', 'ax', 'ay', 'az']) }}
{%- endmacro %}


{# `rows` with `ideal_vx0` to `ideal_az`: the flight that has their speed, release, break and location. #}
{% macro with_ideal_flight(rows) -%}
    {% set release_y = '(' ~ release_distance_ft() ~ ')' %}
    (
        select
            * exclude (flight),
            {% for axis in 'xyz' %}
                flight.push_{{ axis }} - flight.drag * flight.mean_{{ axis }} as ideal_a{{ axis }},
                flight.mean_{{ axis }} + ideal_a{{ axis }} * flight.to_fifty_feet as ideal_v{{ axis }}0,
            {% endfor %}
        from (
            select
                * exclude (seconds, mean_x, mean_y, mean_z, push_x, push_z),
                struct_pack(
                    mean_x, mean_y, mean_z, push_x,
                    -- Lift is at right angles to the flight.
                    push_y := -(push_x * mean_x + push_z * mean_z) / mean_y,
                    push_z := push_z - {{ gravity() }},
                    drag := (release_speed * 22 / 15 - {{ usual_arrival_speed() }}) / seconds / -mean_y,
                    to_fifty_feet := ({{ release_y }} - 50) / (release_speed * 22 / 15) - seconds / 2
                ) as flight
            from (
                select
                    *,
                    {{ usual_flight_time(release_y) }} as seconds,
                    (plate_x - release_pos_x) / seconds as mean_x,
                    ({{ front_of_plate_ft() }} - {{ release_y }}) / seconds as mean_y,
                    (plate_z - release_pos_z) / seconds as mean_z,
                    2 * pfx_x / {{ break_per_lift('x') }} / seconds ** 2 as push_x,
                    2 * (pfx_z - {{ extra_ride_ft() }}) / {{ break_per_lift('z') }} / seconds ** 2 as push_z
                from {{ rows }}
            )
        )
    )
{%- endmacro %}


{# A model of intermediate/league that has the mean and spread of `values`, from the figures that it once gave. #}
{% macro league_scales(subject, values) -%}
    select
        {% for value in values %}
            {% for figure in [value ~ '_mean', value ~ '_sd'] %}
                any_value(value) filter (where figure = '{{ figure }}') as {{ figure }},
            {% endfor %}
        {% endfor %}
        season
    from {{ ref('league_figures') }}
    where subject = '{{ subject }}'
    group by season
{%- endmacro %}


{# A number that stands for a piece of text, and is the same in every run. #}
{% macro id_of(text) -%}
    (md5_number_lower({{ text }}) >> 2)::bigint
{%- endmacro %}


{# Text as it was meant, whatever its case, spaces and hyphens. #}
{% macro spelling(text) -%}
    regexp_replace(lower({{ text }}), '[^a-z0-9]', '', 'g')
{%- endmacro %}


{# A `case` from each list of spellings to its code. #}
{% macro coded(text, codes) -%}
    case {% for code, spellings in codes.items() %}
        when {{ spelling(text) }} in {{ spellings }} then '{{ code }}'
    {% endfor %} end
{%- endmacro %}


{% macro probabilities() -%}
    {% set columns = [] %}
    {% for prefix in ['', 'stuff_'] %}
        {% for event in pitch_events() %}{% do columns.append(prefix ~ event ~ '_prob') %}{% endfor %}
    {% endfor %}
    {{ return(columns) }}
{%- endmacro %}


{% macro is_plausible() -%}
    coalesce(release_speed between 20 and 110 and abs(pfx_x) < 4 and abs(pfx_z) < 4, true)
{%- endmacro %}
