{{ config(severity='warn') }}

-- A warning, since one wrong score in a file breaks it and should not cost anyone a build.
with totals as (
    select
        game_pk,
        arg_min(home_win_prob, play_number) as opening_odds,
        sum(if(is_bottom, wpa, -wpa)) as home_wpa
    from {{ ref('win_probability_plays') }}
    where {{ in_stale_seasons() }}
    group by game_pk
)

select totals.*
from totals
inner join {{ ref('games') }} as games using (game_pk)
where games.is_complete
    and abs((games.winner = games.home_team)::integer - totals.opening_odds - totals.home_wpa) > 1e-6
