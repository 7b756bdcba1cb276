select file_row as at_bat_number from {{ ref('file_pitches') }}
where not is_located
