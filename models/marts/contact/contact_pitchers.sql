{{ config(materialized='incremental') }}

{{ contact_season('pitcher') }}
