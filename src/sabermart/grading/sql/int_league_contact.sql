{{ league_scales('contact', ['expected_woba']) }}
