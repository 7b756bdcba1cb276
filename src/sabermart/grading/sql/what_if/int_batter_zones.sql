select * from {{ applied('int_batter_zones', int_tracked_pitches='all_tracked_pitches') }}
