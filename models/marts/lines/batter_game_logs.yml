models:
  - name: batter_game_logs
    description: >
      One row per batter, game and club, in the regular season and postseason.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, batter_id, is_home]}}
      - relationships: {arguments: {column_name: game_pk, to: "ref('games')", field: game_pk}}
    columns:
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: name, data_type: varchar, description: '{{ doc("name") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: team, data_type: varchar, description: '{{ doc("team") }}'}
      - {name: opponent, data_type: varchar, description: '{{ doc("opponent") }}'}
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: is_home, data_type: boolean, description: '{{ doc("is_home") }}'}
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
      - {name: woba_chances, data_type: integer, description: '{{ doc("woba_chances") }}'}
      - {name: woba, data_type: double, description: '{{ doc("woba") }}'}
