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
  # Overrides of estimators' settings, by model name: {execution_transitions: {degree: 3}}
  model_settings: {}
  # With this many held-out rows, a model that is no better than a constant, or is miscalibrated, fails the build.
  min_held_out_rows: 5000
  # Large tables are written this many games at a time, which bounds the memory of their joins.
  games_at_once: 6000

on-run-start: "{{ start_build() }}"
on-run-end: "{{ publish(results) }}"

models:
  sabermart:
    +materialized: swapped_table
    staging:
      +materialized: view
    marts:
      +contract:
        enforced: true
