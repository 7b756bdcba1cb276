{{ config(materialized='incremental') }}

{% set state = 'season, rule_set, inning, is_bottom, outs, base_code, home_lead' %}

with stakes as not materialized (
    select * from {{ ref('int_play_stakes') }}
    where {{ in_stale_seasons() }} and is_plate_appearance
),

changes as (
    select * from {{ ref('int_state_changes') }}
    where {{ in_stale_seasons() }}
),

balls as (
    select * from {{ ref('int_transition_balls') }}
    where {{ in_stale_seasons() }}
),

{% set transition_models = {'smooth': 'execution', 'placed': 'placed', 'deserved': 'deserved'} %}
end_probs as (
    {% for name, model_name in transition_models.items() %}
        select
            '{{ name }}' as model_name,
            game_pk,
            at_bat_number,
            end_probs
        from {{ ref('score_' ~ model_name ~ '_transitions') }}
        where {{ in_stale_seasons() }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

deserved_outcomes as (
    select * exclude (season) from {{ ref('score_deserved_outcomes') }}
    where {{ in_stale_seasons() }}
),

contact as (
    select * from {{ ref('int_pitches') }}
    where {{ in_stale_seasons() }} and contact_outcome is not null
),

weights as (
    select * from {{ ref('int_linear_weights') }}
),

deserved_values as (
    select
        game_pk,
        at_bat_number,
        contact.launch_speed + contact.launch_angle is null as is_untracked,
        -- wOBA counts a bunt only when it is no sacrifice, which would make the counted ones look lucky.
        if(contact.is_bunt, 0, contact.woba_value - ({{ priced_hits('deserved_outcomes.') }})) as woba_luck
    from contact
    inner join weights using (season)
    left join deserved_outcomes using (game_pk, at_bat_number, pitch_number)
),

gains as (
    select
        {{ state }},
        map(list(end_code), list(wpa)) as wpa_by_end
    from changes
    semi join stakes using ({{ state }})
    group by all
),

-- Laid out like the models' probabilities, so that an expectation is one dot product.
gain_vectors as materialized (
    select
        {{ state }},
        list_transform(end_codes(), lambda code: coalesce(wpa_by_end[code::integer], 0))::double[28] as wpas
    from gains
),

-- Priced before they are joined to anything, since the vectors of a long history do not fit in memory.
priced as (
    select
        game_pk,
        at_bat_number,
        end_probs.model_name,
        end_probs.end_probs[stakes.end_code + 1]::double as prob,
        array_inner_product(end_probs.end_probs::double[28], gain_vectors.wpas) as wpa
    from end_probs
    inner join stakes using (game_pk, at_bat_number)
    left join gain_vectors using ({{ state }})
),

by_model as (
    select
        {% for name in transition_models %}
            any_value(if(model_name = '{{ name }}', prob, null)) as {{ name }}_prob,
            any_value(if(model_name = '{{ name }}', wpa, null)) as {{ name }}_gain,
        {% endfor %}
        game_pk,
        at_bat_number
    from priced
    group by game_pk, at_bat_number
),

expected as (
    select
        stakes.*,
        balls.spray_angle is not null as has_tracked_contact,
        deserved_values.game_pk is not null as is_in_play,
        deserved_values.is_untracked,
        if(is_in_play, deserved_values.woba_luck, 0) as woba_luck,
        by_model.smooth_prob as end_state_prob,
        by_model.placed_prob as placed_end_state_prob,
        if(is_in_play, by_model.deserved_gain, stakes.wpa) as deserved_wpa,
        -- A ball with no direction has only its speed and angle to go by, and one without those its result.
        if(balls.game_pk is null, stakes.wpa, deserved_wpa) as undirected_wpa,
        if(has_tracked_contact, by_model.smooth_gain, undirected_wpa) as expected_wpa,
        if(has_tracked_contact, by_model.placed_gain, undirected_wpa) as placed_wpa
    from stakes
    left join balls using (game_pk, at_bat_number)
    left join by_model using (game_pk, at_bat_number)
    left join deserved_values using (game_pk, at_bat_number)
)

select
    game_pk,
    at_bat_number,
    season,
    has_tracked_contact,
    end_state_prob,
    placed_end_state_prob,
    home_win_prob,
    swing,
    wpa,
    wp_variance,
    ln(1 + 10000 * wp_variance) as log_variance_weight,
    (wpa - wpa_mean) / sqrt(wp_variance) as execution_score,
    (expected_wpa - wpa_mean) / sqrt(wp_variance) as expected_execution_score,
    (placed_wpa - wpa_mean) / sqrt(wp_variance) as placed_execution_score,
    execution_score - expected_execution_score as execution_over_expected,
    (wpa - deserved_wpa) / sqrt(wp_variance) as luck,
    if(wpa is null, null, placed_wpa - deserved_wpa) / sqrt(wp_variance) as placement_luck,
    luck - placement_luck as fielding_luck,
    woba_luck,
    case
        when base_code + home_lead is null then 'the files do not show the runners or the score'
        when home_win_prob is null then 'win expectancy is not fitted: see model_status'
        when wp_variance is null then 'the game was already over in this state'
        when wpa is null then 'the files do not show how the play ended'
        when expected_wpa + placed_wpa is null then 'a transition model is not fitted: see model_status'
    end as unscored_reason,
    case
        when luck is not null then null
        when is_untracked then {{ untracked_contact_reason() }}
        else coalesce(unscored_reason, 'a deserved model is not fitted: see model_status')
    end as unknown_luck_reason
from expected
