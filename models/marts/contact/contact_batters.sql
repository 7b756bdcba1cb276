{{ contact_season('batter') }}
