{{ config(materialized='incremental') }}

with measured as (
    select
        season,
        concat_ws(' ', pitch_category_name(category), if(is_left_handed, 'L', 'R'), side, balls, strikes) as segment,
        pitches
    from (
        select
            season,
            category,
            is_left_handed,
            if(is_left_handed = is_same_side, 'L', 'R') as side,
            balls,
            strikes,
            count(*) as pitches
        from {{ ref('int_pitch_features') }}
        where {{ in_stale_seasons() }} and game_type = 'R'
        group by all
    ) as counted
)

{{ measured_or_borrowed('situations', ['pitches']) }}
