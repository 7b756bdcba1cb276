{# A condition on `season`, by which a model says that a season's rows depend on no later season.

   An incremental model then redoes only the stale seasons, and only those are tested by a build and published again.
   In a view or a table it is simply true. docs/building.md has the whole of it. #}
{% macro in_stale_seasons() -%}
    {%- if not execute %}{% do ref('sabermart', 'stale_seasons') %}{% endif -%}
    {%- if model is not defined -%}
        {#- As under the SQL linter. -#}
        true
    {%- elif model.resource_type == 'test' -%}
        {{ sabermart.in_tested_seasons() }}
    {%- elif config.get('materialized') == 'incremental' -%}
        {#- Set by the pre-hook. DuckDB carries a variable down to every scan, which it cannot do with a subquery. -#}
        season >= coalesce(getvariable('first_stale_season'), 0)
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}


{% macro is_by_season(node) %}
    {{ return('model.sabermart.stale_seasons' in node.depends_on.get('nodes', [])) }}
{% endmacro %}


{# A query for the earliest stale season, or with none stale for one that is yet to come. #}
{% macro first_stale_season() -%}
    select coalesce(min(season), 9999)
    from {{ graph.nodes['model.sabermart.stale_seasons'].relation_name }} where is_stale
{%- endmacro %}


{# A build leaves out the seasons that passed when they were published. `dbt test` checks them all. #}
{% macro in_tested_seasons() -%}
    {%- if execute and flags.WHICH == 'build' -%}
        season >= {{ run_query(sabermart.first_stale_season()).rows[0][0] }}
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}


{# dbt's own place for narrowing the rows that a generic test reads. #}
{% macro get_where_subquery(relation) -%}
    {%- set rows = dbt.get_where_subquery(relation) -%}
    {%- if execute and model.attached_node and sabermart.is_by_season(graph.nodes[model.attached_node]) -%}
        {%- do return('(select * from ' ~ rows ~ ' where ' ~ sabermart.in_tested_seasons() ~ ')') -%}
    {%- endif -%}
    {%- do return(rows) -%}
{%- endmacro %}
