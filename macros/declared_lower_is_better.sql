{# (table, column) for each column in a model's `meta.lower_is_better`. #}
{% macro declared_lower_is_better() %}
    {% set declared = [] %}
    {% if execute and graph is defined %}
        {% for table in graph.nodes.values() if table.resource_type == 'model' %}
            {% for column in table.config.meta.get('lower_is_better', []) %}
                {% if column not in table.columns %}
                    {% do exceptions.raise_compiler_error(table.name ~ ' has no column ' ~ column) %}
                {% endif %}
                {% do declared.append((table.alias, column)) %}
            {% endfor %}
        {% endfor %}
    {% endif %}
    {{ return(declared) }}
{% endmacro %}
