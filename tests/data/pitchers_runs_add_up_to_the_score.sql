with charged as (
    select
        game_pk,
        sum(runs) as runs
    from {{ ref('pitcher_game_logs') }}
    where {{ in_stale_seasons() }}
    group by game_pk
)

select charged.*
from charged
inner join {{ ref('games') }} as games using (game_pk)
where games.is_complete and charged.runs != games.home_score + games.away_score
