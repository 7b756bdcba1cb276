"""Statistical models: arrays in, arrays out. Nothing here knows of dbt or DuckDB."""
