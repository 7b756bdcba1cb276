{{ config(materialized='incremental') }}

{{ season_lines('batter', batting_line()) }}
