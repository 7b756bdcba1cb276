{{ config(materialized='incremental') }}

with rates as (
    {{ season_rates('batter') }}
),

player_seasons as (
    select
        season,
        player_id as batter_id,
        is_qualified_batter
    from {{ ref('int_player_seasons') }}
    where {{ in_stale_seasons() }}
),

joined as (
    select
        lines.*,
        player_seasons.is_qualified_batter as is_qualified,
        lines.plate_appearances >= round(3.1 * {{ club_games('lines.season', 'lines.teams') }}) as qualifies_for_title,
        rates.* exclude (season, batter_id),
        contact.* exclude (season, batter_id, name, teams, home_runs, is_qualified),
        execution.* exclude (season, batter_id, name, teams, plate_appearances),
        projections.projected_wobacon,
        projections.projected_wobacon_low,
        projections.projected_wobacon_high
    from {{ ref('batting_lines') }} as lines
    inner join player_seasons using (season, batter_id)
    left join rates using (season, batter_id)
    left join {{ ref('contact_batters') }} as contact using (season, batter_id)
    left join {{ ref('execution_batters') }} as execution using (season, batter_id)
    left join {{ ref('projections_batters') }} as projections using (season, batter_id)
    where {{ in_stale_seasons() }}
)

select
    *,
    {{ percentiles('batter_seasons') }}
from joined
order by season, batter_id
