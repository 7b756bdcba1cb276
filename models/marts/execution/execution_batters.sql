{{ execution_seasons('batter') }}
