{{ config(materialized='by_season') }}

{{ contact_season('batter') }}
