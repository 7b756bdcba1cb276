{# The columns of `pitches` that every pitch-level mart repeats, so that questions need no join. #}
{% macro pitch_context(alias='pitches') -%}
    {% for column in [
        'game_pk', 'at_bat_number', 'pitch_number', 'season', 'game_date', 'game_type', 'inning',
        'batting_team', 'fielding_team', 'pitcher_id', 'pitcher_name', 'pitcher_hand',
        'batter_id', 'batter_name', 'batter_side', 'balls', 'strikes', 'times_through_order',
        'pitch_type', 'release_speed', 'arm_side_break_in', 'induced_vertical_break_in',
        'plate_x_norm', 'plate_z_norm', 'attack_zone', 'is_swing', 'is_whiff', 'is_chase', 'event', 'woba_value',
    ] %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}
