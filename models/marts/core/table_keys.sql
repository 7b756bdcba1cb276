-- From the `primary_key` tests, so that every key listed here has been checked.
select keys.*
from (
    values
    (null::varchar, null::varchar, null::integer)
    {% for table_name, column_name, position in tested_keys() %}
        , ('{{ table_name }}', '{{ column_name }}', {{ position }})  -- noqa: LT04
    {% endfor %}
) as keys (table_name, column_name, position)
where table_name is not null
order by table_name, position
