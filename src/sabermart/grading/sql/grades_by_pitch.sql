with contact as (
    select
        at_bat_number as graded_row,
        {{ qc_plus('expected_woba') }} as qc_plus
    from {{ ref('int_contact_prices') }}
    inner join {{ ref('int_league_contact') }} using (season)
),

calls as (
    select
        at_bat_number as graded_row,
        neutral_strike_prob
    from {{ ref('score_framing_neutral') }}
)

select
    pitches.file,
    pitches.row_in_file,
    pitches.game_date,
    pitches.given_game_pk as game_pk,
    pitches.at_bat_number,
    pitches.pitch_number,
    pitches.pitch_uid,
    pitchers.pitcher_id,
    pitchers.pitcher,
    pitches.p_throws as pitcher_hand,
    pitches.stand as batter_side,
    pitches.balls,
    pitches.strikes,
    pitches.pitch_type,
    pitches.pitch_type_source,
    pitches.pitch_category,
    pitches.release_speed,
    {{ breaks_in_inches('p_throws') }},
    pitches.stuff_pro,
    if(pitches.is_located, pitches.pitch_pro, null) as pitch_pro,
    if(pitches.is_located, pitches.pitch_pro - pitches.stuff_pro, null) as location_pro,
    {% for column in probabilities() %}
        {{ column if column.startswith('stuff_') else 'if(is_located, ' ~ column ~ ', null)' }}::float as {{ column }},
    {% endfor %}
    contact.qc_plus,
    if(pitches.is_located, calls.neutral_strike_prob, null) as neutral_strike_prob,
    pitches.has_estimated_inputs,
    pitches.unscored_reason
from {{ ref('graded_rows') }} as pitches
inner join
    {{ ref('pitchers') }} as pitchers
    on pitches.pitcher = pitchers.pitcher_key and pitches.game_year = pitchers.season
left join contact using (graded_row)
left join calls using (graded_row)
order by pitches.file_row
