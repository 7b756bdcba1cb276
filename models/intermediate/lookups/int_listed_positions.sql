{{ config(materialized='view') }}

-- Of several, like DH/SP, any that pitches counts.
with labels as (
    select
        player_id,
        trim(unnest(regexp_split_to_array(upper(replace(primary_position, '-', ' ')), '[/,;|]| AND '))) as label
    from {{ ref('int_players') }}
)

select
    labels.player_id,
    bool_or(positions.is_pitcher) as is_pitcher
from labels
inner join {{ ref('positions') }} as positions using (label)
group by labels.player_id
