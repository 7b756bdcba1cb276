{# A row per batter or pitcher and regular season. A pitcher's figures come from the `pitcher_` columns. #}
{% macro contact_season(role) -%}
{% set own = 'pitcher_' if role == 'pitcher' else '' %}
with balls as (
    select * from {{ ref('contact_batted_balls') }}
    where {{ in_stale_seasons() }} and game_type = 'R' and qc_plus is not null and {{ role }}_id is not null
),

player_seasons as (
    select * from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

averaged as (
    select
        season,
        {{ role }}_id as player_id,
        count(*)::integer as batted_balls,
        avg({{ own }}qc_plus) as qc_plus,
        avg({{ own }}qc_plus_neutral) as qc_plus_neutral,
        avg({{ own }}expected_woba) as expected_wobacon,
        avg(contact_woba) as wobacon,
        avg(savant_xwoba) as savant_xwobacon,
        count(*) filter (where outcome = 'home_run')::integer as home_runs,
        sum({{ own }}home_run_prob) as expected_home_runs,
        avg(launch_speed) as mean_launch_speed,
        avg(launch_angle) as mean_launch_angle,
        avg((launch_speed >= 95)::integer) as hard_hit_rate
    from balls
    group by season, {{ role }}_id
),

qualified as (
    select
        averaged.*,
        player_seasons.is_qualified_{{ role }} as is_qualified
    from averaged
    inner join player_seasons using (season, player_id)
)

select
    season,
    player_id as {{ role }}_id,
    player_seasons.name,
    player_seasons.teams,
    qualified.* exclude (season, player_id),
    {{ percentiles('contact_' ~ role ~ 's') }}
from qualified
left join player_seasons using (season, player_id)
order by season, player_id
{%- endmacro %}
