{{ league_scales('pitch_grades', pitch_grades()) }}
