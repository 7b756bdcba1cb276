{# Plate appearances with the average `re24` of their outcome: what the run-value seeds are made from.
   Tables are named bare, so that the compiled query runs on the published file. #}
{% macro valued_plate_appearances() -%}
    select
        game_pk,
        at_bat_number,
        outcome,
        avg(re24) over (partition by outcome) as outcome_value
    from {{ ref('plate_appearances').identifier }}
    where game_type = 'R' and is_complete_half_inning and is_conserved and inning < 9
        and outcome not in ('intentional_walk', 'interference')
{%- endmacro %}
