{{ execution_seasons('pitcher') }}
