{{ config(materialized='incremental') }}

{{ execution_seasons('batter') }}
