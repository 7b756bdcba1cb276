{{ config(materialized='incremental') }}

{{ stint_lines('batter', batting_line()) }}
