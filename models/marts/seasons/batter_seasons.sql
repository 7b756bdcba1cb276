with rates as (
    {{ season_rates('batter') }}
),

joined as (
    select
        lines.*,
        lines.plate_appearances >= round(3.1 * {{ club_games('lines.season', 'lines.teams') }}) as is_qualified,
        rates.* exclude (season, batter_id),
        contact.* exclude (season, batter_id, name, teams, home_runs, is_qualified),
        execution.* exclude (season, batter_id, name, teams, plate_appearances),
        projections.projected_wobacon,
        projections.projected_wobacon_low,
        projections.projected_wobacon_high
    from {{ ref('batting_lines') }} as lines
    left join rates using (season, batter_id)
    left join {{ ref('contact_batters') }} as contact using (season, batter_id)
    left join {{ ref('execution_batters') }} as execution using (season, batter_id)
    left join {{ ref('projections_batters') }} as projections using (season, batter_id)
),

ranked as (
    select
        *,
        {{ has_share_of_most('plate_appearances') }} as is_ranked
    from joined
)

select
    * exclude (is_ranked),
    {{ percentile('woba', 'is_ranked') }} as woba_percentile,
    {{ percentile('strikeout_rate', 'is_ranked', lower_is_better=true) }} as strikeout_rate_percentile,
    {{ percentile('walk_rate', 'is_ranked') }} as walk_rate_percentile,
    {{ percentile('chase_rate', 'is_ranked', lower_is_better=true) }} as chase_rate_percentile,
    {{ percentile('execution_score_flat', 'is_ranked') }} as execution_score_percentile,
    {{ percentile('expected_execution_score_flat', 'is_ranked') }} as expected_execution_score_percentile
from ranked
order by season, batter_id
