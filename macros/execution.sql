{# Leads past this are treated as this. #}
{% macro max_lead() -%}
    30
{%- endmacro %}


{# The batting team's gain between two rows of `score_win_expectancy`. It is taken from whichever chance is
   the smaller, because the larger has rounded to 1 in a rout. #}
{% macro win_prob_added(earlier, later) -%}
    if({{ earlier }}.is_bottom, 1, -1) * if(
        {{ earlier }}.home_win_prob < 0.5,
        {{ later }}.home_win_prob - {{ earlier }}.home_win_prob,
        {{ earlier }}.home_loss_prob - {{ later }}.home_loss_prob
    )
{%- endmacro %}


{# The join condition for the state that `play` leads to from `earlier`. #}
{% macro follows(earlier, later, play) -%}
    {{ later }}.season = {{ earlier }}.season
    and {{ later }}.rule_set = {{ earlier }}.rule_set
    and {{ later }}.inning = {{ earlier }}.inning
    and {{ later }}.is_bottom = {{ earlier }}.is_bottom
    and {{ later }}.outs = {{ play }}.end_outs
    and {{ later }}.base_code = {{ play }}.end_base_code
    and {{ later }}.home_lead = {{ earlier }}.home_lead + if({{ earlier }}.is_bottom, 1, -1) * {{ play }}.runs
{%- endmacro %}


{% macro untracked_contact_reason() -%}
    'no exit velocity or launch angle'
{%- endmacro %}


{# Without its model, or without tracking, a score is known only for walks and strikeouts, whose mean would mislead. #}
{% macro has_enough(score) -%}
    {% set is_untracked = 'unknown_luck_reason is not distinct from ' ~ untracked_contact_reason() %}
    count_if({{ score }} is not null or {{ is_untracked }}) >= 0.98 * count(*)
    and count_if({{ is_untracked }}) <= 0.25 * count(*)
{%- endmacro %}


{# An export shows how a play ended mostly when it was a strikeout or a home run, or the bases were empty. #}
{% macro if_ends_are_known(figure) -%}
    if(count(execution_score) >= 0.95 * count(*), {{ figure }}, null)
{%- endmacro %}


{# The plate appearances behind season figures. In an export, those that have only an expected score count too. #}
{% macro is_scored_plate_appearance() -%}
    game_type = 'R' and (execution_score is not null or wp_variance is not null and not {{ stands_for_league() }})
{%- endmacro %}


{% macro mean_of_contact_score(score, weight, sign='') -%}
    if({{ has_enough(score) }}, {{ sign }}weighted_avg({{ score }}, {{ weight }}), null)
{%- endmacro %}


{# Season figures for `role`, batter or pitcher. A pitcher's scores are negated, so higher is better for both. #}
{% macro execution_seasons(role) -%}
    {% set sign = '-' if role == 'pitcher' else '' %}
    {% set weightings = {
        'flat': '1', 'variance_weighted': 'wp_variance', 'log_variance_weighted': 'log_variance_weight',
    } %}
    with totals as (
        select
            season,
            {{ role }}_id as player_id,
            count(*)::integer as plate_appearances,
            {{ if_ends_are_known(sign ~ 'sum(wpa)') }} as wpa,
            avg(leverage_index) as leverage_index,
            {% for suffix, weight in weightings.items() %}
                {{ if_ends_are_known(sign ~ 'weighted_avg(execution_score, ' ~ weight ~ ')') }} as execution_score_{{ suffix }},
            {% endfor %}
            {% for score in ['expected_execution_score', 'placed_execution_score'] %}
                {% for suffix, weight in weightings.items() %}
                    {{ mean_of_contact_score(score, weight, sign) }} as {{ score }}_{{ suffix }},
                {% endfor %}
            {% endfor %}
            {% for score in ['execution_over_expected', 'luck'] %}
                {{ mean_of_contact_score(score, '1', sign) }} as {{ score }},
                {% for suffix, weight in weightings.items() %}
                    {{ mean_of_contact_score(score, weight, sign) }} as {{ score }}_{{ suffix }},
                {% endfor %}
            {% endfor %}
            {{ mean_of_contact_score('placement_luck', '1', sign) }} as placement_luck,
            {{ mean_of_contact_score('fielding_luck', '1', sign) }} as fielding_luck,
            if({{ has_enough('if(woba_value is null, 0, woba_luck)') }}, {{ sign }}avg(woba_luck), null) as woba_luck
        from {{ ref('execution_plate_appearances') }}
        where {{ in_stale_seasons() }} and {{ is_scored_plate_appearance() }}
        group by season, player_id
    )

    select
        totals.season,
        totals.player_id as {{ role }}_id,
        player_seasons.name,
        player_seasons.teams,
        totals.* exclude (season, player_id)
    from totals
    inner join {{ ref('int_player_seasons') }} as player_seasons using (season, player_id)
    order by all
{%- endmacro %}
