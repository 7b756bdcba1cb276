{# A pre-hook. `delete+insert` alone would keep a season that no longer has any rows. #}
{% macro clear_stale_seasons() %}
    {% if execute and sabermart.is_by_season(model) and config.get('unique_key') == 'season' and is_incremental() %}
        set variable first_stale_season = ({{ sabermart.first_stale_season() }});
        delete from {{ this }} where season >= getvariable('first_stale_season')
    {% endif %}
{% endmacro %}
