-- Which are the best pitches in the game, and what makes them so?
select
    season,
    name,
    pitch_type,
    pitches,
    stuff_pro,
    velocity_effect,
    movement_effect,
    release_effect
from pitch_quality_arsenals
where pitches >= 300
order by stuff_pro
limit 10
