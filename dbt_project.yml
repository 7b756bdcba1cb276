name: sabermart
version: "0.1.0"
profile: sabermart
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [models, python_models]
test-paths: [tests/data]

flags:
  send_anonymous_usage_stats: false

vars:
  # Fit pitch quality and projections on seasons up to this one. Every season is still scored.
  train_through: 9999
  # A stored model refits once this share of its training rows is new, revised or gone. null never refits for data.
  refit_share: 0.05
  # A season with fewer whole games, spread over the clubs, borrows its models and scales. With 0 none does.
  league_games: 600
  # Overrides of estimators' settings, by model name: {execution_transitions: {degree: 3}}
  model_settings: {}
  # With this many held-out rows, a model that is no better than a constant, or is miscalibrated, fails the build.
  min_held_out_rows: 5000

on-run-start: "{{ sabermart.begin_build() }}"
on-run-end: "{{ sabermart.publish(results) }}"

models:
  sabermart:
    +materialized: table
    # For the models that ask to be incremental.
    +incremental_strategy: delete+insert
    +unique_key: season
    +pre-hook:
      - {sql: "{{ prepare_python_model() }}", transaction: false}
      - "{{ clear_stale_seasons() }}"
    +meta: {is_published: false}
    staging:
      +materialized: view
    marts:
      +meta: {is_published: true}
      +contract:
        enforced: true
      +on_schema_change: fail
