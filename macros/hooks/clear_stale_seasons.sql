{# A pre-hook. `delete+insert` alone would keep a season that no longer has any rows. #}
{% macro clear_stale_seasons() %}
    {% if execute and sabermart.is_replaced_by_season(model) and is_incremental() %}
        set variable first_stale_season = ({{ sabermart.first_stale_season() }});
        delete from {{ this }} where season >= getvariable('first_stale_season')
    {% endif %}
{% endmacro %}


{# Scores have another key, and replace their own games. #}
{% macro is_replaced_by_season(node) %}
    {{ return(
        node.config.materialized == 'incremental' and sabermart.is_by_season(node)
        and (node.config.get('unique_key') or 'season') == 'season'
    ) }}
{% endmacro %}
