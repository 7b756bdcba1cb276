{{ config(materialized='incremental') }}

{{ season_lines('pitcher', pitching_line()) }}
