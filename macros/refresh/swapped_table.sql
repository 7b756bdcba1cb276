{# dbt's `table` without its searches for foreign keys, which cost a refresh more than most of its models do. #}
{% materialization swapped_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set table = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set draft = make_intermediate_relation(table) %}

    {{ drop_relation_if_exists(load_cached_relation(draft)) }}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% call statement('main', language=model.language) -%}
        {{- create_table_as(false, draft, compiled_code, model.language) }}
    {%- endcall %}
    {% call statement('swap') %}
        {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
        alter table {{ draft }} rename to {{ adapter.quote(table.identifier) }}
    {% endcall %}
    {% do create_indexes(table) %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do persist_docs(table, model) %}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}
