select * from {{ ref('int_club_codes') }}
order by team, code
