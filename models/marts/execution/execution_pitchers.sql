{{ config(materialized='by_season') }}

{{ execution_seasons('pitcher') }}
