{{ season_lines('batter', batting_line()) }}
