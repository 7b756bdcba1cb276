{{ config(materialized='incremental') }}

{{ execution_seasons('pitcher') }}
