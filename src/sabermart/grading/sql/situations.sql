with league as (
    select
        season,
        string_split(segment, ' ') as parts,
        parts[1] as pitch_category,
        parts[2] as pitcher_hand,
        parts[3] as batter_side,
        parts[4]::integer as balls,
        parts[5]::integer as strikes,
        value as weight
    from {{ ref('league_figures') }}
    where subject = 'situations'
)

select
    pitches.at_bat_number,
    row_number() over (partition by pitches.at_bat_number order by league.parts) as situation,
    league.batter_side,
    league.balls,
    league.strikes,
    league.weight
from {{ ref('int_tracked_pitches') }} as pitches
inner join {{ ref('int_outing_pitch_types') }} using (season, game_pk, pitcher_id, pitcher_hand, pitch_type)
inner join league using (season, pitch_category, pitcher_hand)
where (pitches.balls + pitches.strikes is null or pitches.batter_side is null)
    and coalesce(pitches.batter_side = league.batter_side, true)
    and coalesce({{ clamp('pitches.balls', 0, 3) }} = league.balls, true)
    and coalesce({{ clamp('pitches.strikes', 0, 2) }} = league.strikes, true)
