{{ config(post_hook="{{ change_all_seasons_if_revised('average_swing') }}") }}

-- What a leverage index of 1 is: the average stakes of a regular-season plate appearance. It is taken over the games
-- that win expectancy was fitted on, so that a new day leaves earlier leverage as it was.
with fitted_games as (
    select unnest(games, recursive := true) from {{ ref('fit_win_expectancy') }}
)

select round(avg(swing), 9) as average_swing
from {{ ref('int_play_stakes') }}
semi join fitted_games using (game_pk)
where is_plate_appearance
