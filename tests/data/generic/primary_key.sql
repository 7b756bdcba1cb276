{# The columns are unique together and never NULL. `table_keys` publishes what these tests declare. #}
{% test primary_key(model, columns, by_season=false) %}
select {{ columns | join(', ') }}
from {{ model }}
where {{ is_untested() if by_season else 'true' }}
group by all
having count(*) > 1 or {{ columns | join(' is null or ') }} is null
{% endtest %}
