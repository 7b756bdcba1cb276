{{ config(materialized='view') }}

-- A build keeps spring games out of a player's season so far. Here they are graded too, as if another player's.
with pitches as (
    select
        *,
        {{ is_competitive() }} is not false as is_competitive
    from {{ ref('file_pitches') }}
    where {{ is_plausible() }}
        and file_row not in (
            select repeats.file_row from {{ ref('repeated_rows') }} as repeats
            where repeats.file_row != repeats.graded_row
        )
)

select
    * replace (
        'R' as game_type,
        coalesce(game_date, make_date(game_year, 1, 1)) as game_date,
        if(is_competitive, pitcher, -pitcher) as pitcher,
        if(is_competitive, batter, -batter) as batter,
        if(is_competitive, home_team, null) as home_team,
        if(stand in ('L', 'R'), stand, null) as stand,
        file_row as at_bat_number,
        0 as pitch_number
    )
from pitches
where coalesce(p_throws, 'R') in ('L', 'R')
union all by name
select * from {{ ref('lake_layout') }}
