{# (table, column, position) for each published table's `primary_key` test. #}
{% macro tested_keys() %}
    {% set keys = [] %}
    {% if execute and graph is defined %}
        {% for test in graph.nodes.values() if test.get('test_metadata', {}).get('name') == 'primary_key' %}
            {% set table = graph.nodes[test.attached_node] %}
            {% for column in test.test_metadata.kwargs.columns if is_published(table) %}
                {% do keys.append((table.alias, column, loop.index)) %}
            {% endfor %}
        {% endfor %}
    {% endif %}
    {{ return(keys) }}
{% endmacro %}
