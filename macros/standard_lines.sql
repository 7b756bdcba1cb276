{# Aggregates shared by game logs, stints, seasons and teams. #}

{# Over plate appearances. #}
{% macro count_outcomes() -%}
    count(*)::integer as plate_appearances,
    count_if(is_at_bat)::integer as at_bats,
    count_if(outcome in ('single', 'double', 'triple', 'home_run'))::integer as hits,
    count_if(outcome = 'double')::integer as doubles,
    count_if(outcome = 'triple')::integer as triples,
    count_if(outcome = 'home_run')::integer as home_runs,
    count_if(outcome in ('walk', 'intentional_walk'))::integer as walks,
    count_if(outcome = 'intentional_walk')::integer as intentional_walks,
    count_if(outcome = 'hit_by_pitch')::integer as hit_by_pitches,
    count_if(outcome = 'strikeout')::integer as strikeouts,
    count_if(event like 'sac_fly%')::integer as sacrifice_flies,
    count(woba_value)::integer as woba_chances,
    round(avg(woba_value), 12) as woba
{%- endmacro %}


{% macro sum_counts(columns) -%}
    {% for column in columns %}
        {{ sum_if_all_known(column) if column == 'runs' else 'sum(' ~ column ~ ')' }}::integer as {{ column }},
    {% endfor %}
    sum(strikeouts) / nullif(sum({{ columns[0] }}), 0) as strikeout_rate,
    sum(walks) / nullif(sum({{ columns[0] }}), 0) as walk_rate,
    round(sum(woba * woba_chances) / nullif(sum(woba_chances), 0), 9) as woba
{%- endmacro %}


{# Over batters' games. #}
{% macro batting_line() -%}
    count(distinct game_pk)::integer as games,
    {{ sum_counts([
        'plate_appearances', 'at_bats', 'hits', 'doubles', 'triples', 'home_runs', 'walks', 'intentional_walks',
        'hit_by_pitches', 'strikeouts', 'sacrifice_flies',
    ]) }},
    sum(hits) / nullif(sum(at_bats), 0) as batting_average,
    sum(hits + walks + hit_by_pitches) / nullif(sum(at_bats + walks + hit_by_pitches + sacrifice_flies), 0)
        as on_base_percentage,
    sum(hits + doubles + 2 * triples + 3 * home_runs) / nullif(sum(at_bats), 0) as slugging_percentage
{%- endmacro %}


{# Over pitchers' games. #}
{% macro pitching_line() -%}
    count(distinct game_pk)::integer as games,
    {{ sum_if_all_known("(role = 'starter')::integer") }}::integer as games_started,
    sum(outs) / 3 as innings,
    {{ sum_counts([
        'batters_faced', 'pitches', 'outs', 'runs', 'hits', 'home_runs', 'walks', 'intentional_walks',
        'hit_by_pitches', 'strikeouts',
    ]) }},
    27 * {{ sum_if_all_known('runs') }} / nullif(sum(outs), 0) as ra9,
    3 * sum(13 * home_runs + 3 * (walks + hit_by_pitches) - 2 * strikeouts) / nullif(sum(outs), 0)
    + any_value(fip_constant) as fip,
    coalesce(min(unknown_reason) filter (where runs is null), min(unknown_reason) filter (where role is null))
        as unknown_reason
{%- endmacro %}
