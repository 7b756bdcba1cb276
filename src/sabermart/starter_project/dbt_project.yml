name: my_baseball
version: "1.0.0"
profile: sabermart

flags:
  send_anonymous_usage_stats: false

models:
  my_baseball:
    # Rebuilt whole and published in every build. To keep a model out of the published file: +meta: {is_published: false}
    +materialized: table
    # For a model that asks to be incremental, and filters its rows with {{ sabermart.in_stale_seasons() }}.
    +incremental_strategy: delete+insert
    +unique_key: season
    +pre-hook: "{{ sabermart.clear_stale_seasons() }}"
