{# For a Python model that returns `score_new_games`: writes only the games whose scores have changed. #}
{% materialization by_score, adapter='duckdb', supported_languages=['python'] %}
    {% set table = this.incorporate(type='table') %}
    {% call statement('main', language='python') -%}
{{ compiled_code }}


def materialize(scores, session):
    from sabermart.warehouse.scoring import store_scores

    store_scores(session, this(), scores)
    {%- endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [table]}) }}
{% endmaterialization %}
