name: my_baseball
version: "1.0.0"
profile: sabermart

flags:
  send_anonymous_usage_stats: false

models:
  my_baseball:
    # Rebuilt whole and published in every build. `+meta: {is_published: false}` keeps a folder out of the file.
    +materialized: table
    # Deletes the stale seasons of an incremental model that filters its rows with sabermart.in_stale_seasons().
    +pre-hook: "{{ sabermart.clear_stale_seasons() }}"
