{% set roles = ['batter_id', 'pitcher_id', 'catcher_id', 'first_id', 'second_id'] %}

{% for role in roles %}
    select
        season,
        {{ role }} as player_id
    from {{ ref('stg_pitches') }}
    where {{ role }} is not null
    group by all
    {{ 'union' if not loop.last }}
{% endfor %}
