models:
  - name: batter_stints
    description: >
      One row per batter, regular season and unbroken spell with one club.
    data_tests:
      - primary_key: {arguments: {columns: [season, batter_id, stint]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: stint, data_type: integer, description: '{{ doc("stint") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: team, data_type: varchar, description: '{{ doc("team") }}'}
      - {name: first_date, data_type: date, description: '{{ doc("first_date") }}'}
      - {name: last_date, data_type: date, description: '{{ doc("last_date") }}'}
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
