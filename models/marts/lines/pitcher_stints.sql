{{ config(materialized='incremental') }}

{{ stint_lines('pitcher', pitching_line()) }}
