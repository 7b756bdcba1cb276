-- Did his slider change? Month by month, for whoever throws the most. Put `pitcher_name = '...'` in its place.
select
    pitcher_name,
    date_trunc('month', game_date)::date as month,
    count(*) as sliders,
    round(avg(release_speed), 1) as mph,
    round(avg(arm_side_break_in), 1) as arm_side_break_in,
    round(avg(induced_vertical_break_in), 1) as induced_vertical_break_in,
    round(avg(stuff_pro), 2) as stuff_pro
from pitch_quality_pitches
where pitch_type = 'SL' and game_type = 'R'
    and pitcher_id = (
        select arg_max(pitcher_id, pitches) from pitch_quality_arsenals
        where pitch_type = 'SL'
    )
group by all
order by month
