-- From each table's `lower_is_better` list, under `meta` in its YAML.
select directions.*
from (
    values
    (null::varchar, null::varchar)
    {% for table_name, column_name in declared_lower_is_better() %}
        , ('{{ table_name }}', '{{ column_name }}')  -- noqa: LT04
    {% endfor %}
) as directions (table_name, column_name)
where table_name is not null
order by table_name, column_name
