{{ config(materialized='incremental') }}

{% set table_row = 'subject, metric, test, population, season, compared_with, compared_season, sample_size, unit' %}

with seasons as (
    select * from {{ ref('validation_seasons') }}
),

halves as (
    select * from {{ ref('validation_halves') }}
    where {{ in_stale_seasons() }}
),

later_seasons as (
    select * from seasons
    where {{ in_stale_seasons() }}
),

tests (test, seasons_ahead) as (
    values ('description', 0), ('reliability', 1), ('prediction', 1)
),

season_pairs as (
    select
        earlier.subject,
        earlier.metric,
        tests.test,
        earlier.season,
        later.metric as compared_with,
        later.season as compared_season,
        earlier.value as x,
        later.value as y,
        (earlier.weight + later.weight) / 2 as weight,
        unnest([
            'all',
            earlier.pitch_type,
            case
                when tests.seasons_ahead = 0 then null
                when earlier.teams = later.teams and earlier.teams not like '%/%' then 'team_stayers'
                else 'team_switchers'
            end
        ]) as population
    from seasons as earlier
    cross join tests
    inner join later_seasons as later
        on earlier.subject = later.subject
            and earlier.player_id = later.player_id
            and earlier.pitch_type is not distinct from later.pitch_type
            and earlier.season + tests.seasons_ahead = later.season
            and later.metric = if(tests.test = 'reliability', earlier.metric, earlier.result)
    where tests.seasons_ahead = 1 or earlier.metric != earlier.result
),

pairs as (
    select * from season_pairs
    union all by name
    select
        subject,
        metric,
        'split_half' as test,
        'all' as population,
        season,
        metric as compared_with,
        season as compared_season,
        sample_size,
        unit,
        first_half as x,
        second_half as y,
        1 as weight
    from halves
),

ranked as (
    select
        *,
        -- Rounded, so that the order in which an average was summed cannot break a tie.
        {{ weighted_rank('round(x, 9)', 'weight', table_row) }} as x_rank,
        {{ weighted_rank('round(y, 9)', 'weight', table_row) }} as y_rank,
        sum(weight) over (partition by {{ table_row }}) / 2 as mean_rank
    from pairs
    where population is not null and isfinite(x + y)
)

-- Filed under the later of the two seasons, so that no row depends on a season after its own.
select
    {{ table_row.replace('season, compared_with, compared_season', 'compared_with') }},
    ranked.season as earlier_season,
    compared_season as season,
    count(*)::integer as pairs,
    sum(weight * (x_rank - mean_rank) * (y_rank - mean_rank))
    / nullif(sqrt(sum(weight * (x_rank - mean_rank) ^ 2) * sum(weight * (y_rank - mean_rank) ^ 2)), 0) as correlation
from ranked
group by all
having count(*) >= 10
