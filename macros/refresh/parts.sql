{# Large tables are written a few seasons at a time, so that their joins fit in memory however long the history is. #}

{# Each season in order, with its number of games and the range of their ids. #}
{% macro season_ranges() %}
    {{ return(run_query('from season_ranges order by season').rows | list) }}
{% endmacro %}


{% macro in_parts(seasons) %}
    {% set longest = seasons | map(attribute='games') | max | default(1) | int %}
    {{ return(seasons | batch([var('games_at_once') // longest, 1] | max) | list) }}
{% endmacro %}


{# The range of games repeats what the seasons say, but DuckDB can carry it through joins. #}
{% macro in_seasons(seasons, columns=['game_pk']) -%}
    season between {{ seasons[0].season }} and {{ seasons[-1].season }}
    {%- if 'game_pk' in columns %}
        and game_pk between {{ seasons | map(attribute='first_game') | min }}
        and {{ seasons | map(attribute='last_game') | max }}
    {%- endif %}
{%- endmacro %}


{# Puts the queries' rows in place of the model's `outdated` ones, or with none of those, of its whole table. #}
{% macro write_in_parts(queries, outdated) %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% call statement('main') %}
        {% if outdated %}
            delete from {{ table }} where {{ outdated }};
        {% else %}
            {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
            {{ create_table_as(false, table, queries[0] if queries else sql) }}
        {% endif %}
        {% for query in (queries if outdated else queries[1:]) %}
            insert into {{ table }} by name {{ query }};
        {% endfor %}
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [table]}) }}
{% endmacro %}
