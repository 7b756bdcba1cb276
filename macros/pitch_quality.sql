{# The events that have a column of probabilities. #}
{% macro pitch_events() -%}
    {{ return(['ball', 'called_strike', 'hit_by_pitch', 'whiff', 'foul', 'in_play']) }}
{%- endmacro %}


{% macro pitch_grades() -%}
    {{ return(['stuff_pro', 'pitch_pro', 'location_pro']) }}
{%- endmacro %}


{% macro pitch_drivers() -%}
    {{ return(['velocity', 'movement', 'release']) }}
{%- endmacro %}


{# What a pitch cannot be graded without. Any other input may be missing. #}
{% macro is_tracked_pitch() -%}
    release_speed > 0 and pfx_x + pfx_z + plate_x + plate_z + balls + strikes is not null
    and pitcher_hand is not null and batter_side is not null
{%- endmacro %}


{# Why a pitch has no row in int_pitch_features. #}
{% macro untracked_pitch_reason() -%}
    if(pitch_type is null and release_speed is not null, 'no pitch type', 'not tracked')
{%- endmacro %}


{# Whether a pitch is of the kind that the models learn from. #}
{% macro is_ordinary_pitch() -%}
    pitch_event is not null and not (is_bunt or is_pitchout or is_position_player)
{%- endmacro %}


{% macro is_held_out_game() -%}
    game_pk % 20 = 0
{%- endmacro %}


{# The chance of a whiff if he swings, from the `<prefix><event>_prob` columns. #}
{% macro whiff_per_swing(prefix) -%}
    {{ prefix }}whiff_prob / ({{ prefix }}whiff_prob + {{ prefix }}foul_prob + {{ prefix }}in_play_prob)
{%- endmacro %}


{# Runs per 100 pitches, from `<prefix><event>_prob`, `<prefix>in_play_value` and int_pitch_event_values. #}
{% macro priced_pitch(prefix) -%}
    100 * (
        {%- for event in pitch_events() if event != 'in_play' -%}
            {{ prefix }}{{ event }}_prob * {{ event }}_value + {% endfor -%}
        {{ prefix }}in_play_prob * ({{ prefix }}in_play_value + in_play_offset))
{%- endmacro %}


{# The inputs of the `pitch_shapes` model, from int_outing_pitch_types. #}
{% macro pitch_shape() -%}
    coalesce(common_pitch_code(pitch_type), -1) as pitch_code,
    pitch_category = 'primary_fastball' as is_primary,
    outing_release_speed as speed,
    12 * {{ arm_side() }} * outing_pfx_x as arm_side_break,
    12 * outing_pfx_z as vertical_break,
    outing_release_spin_rate as spin_rate,
    {{ arm_side() }} * outing_axis_differential as axis_differential,
    outing_spin_efficiency as spin_efficiency,
    outing_release_pos_z as release_height,
    {{ arm_side() }} * outing_release_pos_x as release_side,
    outing_release_extension as extension,
    outing_arm_angle as arm_angle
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
    {% for driver in pitch_drivers() -%}
        weighted_avg({{ driver }}_effect, driver_weight) as {{ driver }}_effect,
    {% endfor -%}
    sum(swings)::integer as swings,
    sum(whiffs) / nullif(sum(swings), 0) as whiff_rate,
    sum(stuff_expected_whiffs) / sum(swings) as stuff_whiff_rate,
    sum(expected_whiffs) / sum(swings) as expected_whiff_rate
{%- endmacro %}


{# Each grade on the 100 scale of int_league_pitch_grades. #}
{% macro plus_grades() -%}
    {% for grade in pitch_grades() -%}
        100 + 10 * ({{ grade }}_mean - {{ grade }}) / {{ grade }}_sd as {{ grade }}_plus{{ ',' if not loop.last }}
    {% endfor %}
{%- endmacro %}


{# What the pitcher projection counts, with the weight of a season ago. Grades fade faster, since they need little sample. #}
{% macro pitcher_measures() -%}
    {{ return({
        'stuff_runs': 0.25, 'pitch_runs': 0.25, 'strikeouts': 0.5, 'walks': 0.5, 'earned_strikes': 0.5,
        'ground_balls': 0.5, 'hard_air_balls': 0.5, 'runs': 0.5,
    }) }}
{%- endmacro %}
