{# A ball counts this much of one hit a season later. #}
{% set yearly_weight = 0.5 %}

with seasons as (
    select * from {{ ref('int_batter_contact_seasons') }}
),

histories as (
    select
        seasons.season,
        past.* exclude (season),
        past.batted_balls * {{ yearly_weight }} ** (seasons.season - past.season) as weight
    from seasons
    inner join seasons as past
        on seasons.batter_id = past.batter_id and past.season between seasons.season - 2 and seasons.season
)

select
    season,
    batter_id,
    {% for measure in batter_measures() %}
        weighted_avg({{ measure }}_above, weight) as {{ measure }},
    {% endfor %}
    sum(weight) as weighted_balls
from histories
group by season, batter_id
