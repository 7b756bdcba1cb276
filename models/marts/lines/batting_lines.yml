models:
  - name: batting_lines
    description: >
      One row per batter and regular season: his standard line, over all his clubs.
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: teams, data_type: varchar, description: '{{ doc("teams") }}'}
      - {name: games, data_type: integer, description: '{{ doc("games") }}'}
      - {name: plate_appearances, data_type: integer, description: '{{ doc("plate_appearances") }}'}
      - {name: at_bats, data_type: integer, description: '{{ doc("at_bats") }}'}
      - {name: hits, data_type: integer, description: '{{ doc("hits") }}'}
      - {name: doubles, data_type: integer, description: '{{ doc("doubles") }}'}
      - {name: triples, data_type: integer, description: '{{ doc("triples") }}'}
      - {name: home_runs, data_type: integer, description: '{{ doc("home_runs") }}'}
      - {name: walks, data_type: integer, description: '{{ doc("walks") }}'}
      - {name: intentional_walks, data_type: integer, description: '{{ doc("intentional_walks") }}'}
      - {name: hit_by_pitches, data_type: integer, description: '{{ doc("hit_by_pitches") }}'}
      - {name: strikeouts, data_type: integer, description: '{{ doc("strikeouts") }}'}
      - {name: sacrifice_flies, data_type: integer, description: '{{ doc("sacrifice_flies") }}'}
      - {name: strikeout_rate, data_type: double, description: '{{ doc("strikeout_rate") }}'}
      - {name: walk_rate, data_type: double, description: '{{ doc("walk_rate") }}'}
      - {name: woba, data_type: double, description: '{{ doc("woba") }}'}
      - {name: batting_average, data_type: double, description: '{{ doc("batting_average") }}'}
      - {name: on_base_percentage, data_type: double, description: '{{ doc("on_base_percentage") }}'}
      - {name: slugging_percentage, data_type: double, description: '{{ doc("slugging_percentage") }}'}
      - {name: is_provisional, data_type: boolean, description: '{{ doc("is_provisional") }}'}
