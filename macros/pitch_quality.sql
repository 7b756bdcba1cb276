{# The events that have a column of probabilities. #}
{% macro pitch_events() -%}
    {{ return(['ball', 'called_strike', 'hit_by_pitch', 'whiff', 'foul', 'in_play']) }}
{%- endmacro %}


{# What a pitch cannot be graded without. Any other input may be missing. #}
{% macro is_tracked_pitch() -%}
    release_speed > 0 and pfx_x + pfx_z + plate_x + plate_z + balls + strikes is not null
    and pitcher_hand is not null and batter_side is not null
{%- endmacro %}


{# Runs per 100 pitches, from `<prefix><event>_prob`, `<prefix>in_play_value` and int_pitch_event_values. #}
{% macro priced_pitch(prefix) -%}
    100 * (
        {%- for event in pitch_events() if event != 'in_play' -%}
            {{ prefix }}{{ event }}_prob * {{ event }}_value + {% endfor -%}
        {{ prefix }}in_play_prob * ({{ prefix }}in_play_value + in_play_offset))
{%- endmacro %}


{# Over rows of int_outing_grades. #}
{% macro pitch_quality_line() -%}
    sum(pitches)::integer as pitches,
    sum(stuff_pro_sum) / sum(pitches) as stuff_pro,
    sum(pitch_pro_sum) / sum(pitches) as pitch_pro,
    sum(pitch_pro_sum - stuff_pro_sum) / sum(pitches) as location_pro,
    100 * sum(run_value_sum) / sum(valued_pitches) as run_value_per_100,
    coalesce(sum(pitches) filter (where not is_pitcher_home), 0)::integer as road_pitches,
    {% for grade in ['stuff_pro', 'pitch_pro'] -%}
        sum({{ grade }}_sum) filter (where not is_pitcher_home) / sum(pitches) filter (where not is_pitcher_home)
            as road_{{ grade }},
    {% endfor -%}
    {% for driver in ['velocity', 'movement', 'release'] -%}
        weighted_avg({{ driver }}_effect, driver_weight) as {{ driver }}_effect,
    {% endfor -%}
    sum(swings)::integer as swings,
    sum(whiffs) / nullif(sum(swings), 0) as whiff_rate,
    sum(stuff_expected_whiffs) / sum(swings) as stuff_whiff_rate,
    sum(expected_whiffs) / sum(swings) as expected_whiff_rate
{%- endmacro %}


{# Each grade on the 100 scale of int_pitch_quality_scales, and as a percentile within `partition`. #}
{% macro pitch_quality_ranks(partition) -%}
    {% for grade in ['stuff_pro', 'pitch_pro', 'location_pro'] -%}
        100 + 10 * ({{ grade }}_mean - {{ grade }}) / {{ grade }}_sd as {{ grade }}_plus,
        {{ percentile(grade, 'is_qualified', true, partition) }} as {{ grade }}_percentile{{ ',' if not loop.last }}
    {% endfor %}
{%- endmacro %}
