{{ config(materialized='incremental') }}

{{ contact_season('batter') }}
