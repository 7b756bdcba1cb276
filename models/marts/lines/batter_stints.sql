{{ stint_lines('batter', batting_line()) }}
