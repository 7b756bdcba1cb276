{{ league_scales('pitch_grades', ['stuff_pro', 'pitch_pro', 'location_pro']) }}
