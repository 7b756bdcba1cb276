-- What each pitcher throws with two strikes, and how well. Every published table of sabermart can be ref()ed.
with pitches as (
    select * from {{ ref('sabermart', 'pitch_quality_pitches') }}
    where game_type = 'R' and strikes = 2 and pitch_type is not null
)

select
    season,
    pitcher_id,
    pitcher_name,
    pitch_type,
    count(*) as pitches,
    count_if(is_whiff) / nullif(count_if(is_swing), 0) as whiff_rate,
    avg(stuff_pro) as stuff_pro
from pitches
group by all
