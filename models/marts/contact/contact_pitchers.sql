{{ contact_season('pitcher') }}
