{{ stint_lines('pitcher', pitching_line()) }}
