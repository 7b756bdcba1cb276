-- Over the seasons that the models learned from, the average grade is the average result, give or take
-- 0.3 runs per 100 pitches. More means that probabilities and run values have come apart.
select
    weighted_avg(stuff_pro - run_value_per_100, pitches) as stuff_pro_miss,
    weighted_avg(pitch_pro - run_value_per_100, pitches) as pitch_pro_miss
from {{ ref('pitch_quality_pitchers') }}
where {{ within_training_seasons() }} and {{ stands_for_league() }} and not is_position_player
having sum(pitches) >= 100000 and greatest(abs(stuff_pro_miss), abs(pitch_pro_miss)) > 0.3
