{# A pre-hook, since a Python model can read neither vars nor flags. warehouse/invocation.py reads what it sets. #}
{% macro prepare_python_model() %}
    {% set is_fit_or_score = model.language == 'python' and model.name.startswith(('fit_', 'score_')) %}
    {% if is_fit_or_score and ref('stale_seasons') and ref('int_yardsticks') and execute %}
        set variable first_stale_season = ({{ first_stale_season() }});
        set variable project_version = project_version();
        set variable league_wide_games = (
            select coalesce(list([season, league_wide_games, games_needed]), []) from {{ ref('int_yardsticks') }}
        );
        set variable invocation = {{ quoted(tojson({
            'is_full_refresh': flags.FULL_REFRESH or false,
            'is_empty': flags.EMPTY or false,
            'is_incremental': is_incremental(),
            'refit_share': var('refit_share'),
            'train_through': var('train_through') | int,
            'model_settings': var('model_settings'),
        })) }}
    {% endif %}
{% endmacro %}
