select * from {{ applied('int_pitch_features', int_pitch_spin='situated_pitches') }}
