{# Games played by the busiest of a player's clubs, which rule 9.22's minimums are counted in. #}
{% macro club_games(season, teams) -%}
    (
        select max(clubs.games) from {{ ref('team_seasons') }} as clubs
        where clubs.season = {{ season }} and list_contains(string_split({{ teams }}, '/'), clubs.team)
    )
{%- endmacro %}


{# Plate discipline and Savant's xwOBA, by season and batter or pitcher. #}
{% macro season_rates(role) -%}
    select * from (
        select
            season,
            {{ role }}_id,
            avg(is_swing::integer) as swing_rate,
            avg(is_whiff::integer) filter (where is_swing) as whiff_rate,
            avg(is_chase::integer) filter (where not is_in_zone) as chase_rate
        from {{ ref('pitches') }}
        where {{ in_stale_seasons() }} and game_type = 'R'
        group by all
    ) as discipline
    full join (
        select
            season,
            charged_{{ role }}_id as {{ role }}_id,
            {# As on Savant, an untracked ball counts as its result. #}
            if(count(savant_xwoba) >= 0.75 * count(woba_value), avg(coalesce(savant_xwoba, woba_value)), null)
                as savant_xwoba
        from {{ ref('plate_appearances') }}
        where {{ in_stale_seasons() }} and game_type = 'R'
        group by all
    ) as expected using (season, {{ role }}_id)
{%- endmacro %}
