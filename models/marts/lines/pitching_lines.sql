{{ season_lines('pitcher', pitching_line()) }}
