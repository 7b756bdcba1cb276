{{ config(materialized='by_season') }}

{{ execution_seasons('batter') }}
