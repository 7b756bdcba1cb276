models:
  - name: team_seasons
    description: >
      One row per club and regular season. Columns are its batters' up to `innings`, and its pitchers' and catchers'
      from there.
    config:
      meta:
        lower_is_better: [losses, runs_allowed, strikeouts, strikeout_rate, ra9, fip, woba_allowed, stuff_pro,
          pitch_pro]
    data_tests:
      - primary_key: {arguments: {columns: [season, team]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: team, data_type: varchar, description: '{{ doc("team") }}'}
      - {name: games, data_type: integer, description: "Games in the lake."}
      - {name: wins, data_type: integer, description: "Games won."}
      - {name: losses, data_type: integer, description: "Games lost; lower is better."}
      - name: undecided_games
        data_type: integer
        description: "Games that are neither, since they were tied or the lake does not show how they ended. `games.undecided_reason` says which."
      - {name: runs, data_type: integer, description: "Runs scored. An undecided game counts as far as its rows go."}
      - {name: runs_allowed, data_type: integer, description: "Runs allowed, counted likewise; lower is better."}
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
      - {name: strikeout_rate, data_type: double, description: '{{ doc("batter_seasons__strikeout_rate") }}'}
      - {name: walk_rate, data_type: double, description: '{{ doc("batter_seasons__walk_rate") }}'}
      - {name: woba, data_type: double, description: '{{ doc("batter_seasons__woba") }}'}
      - {name: batting_average, data_type: double, description: '{{ doc("batting_average") }}'}
      - {name: on_base_percentage, data_type: double, description: '{{ doc("on_base_percentage") }}'}
      - {name: slugging_percentage, data_type: double, description: '{{ doc("slugging_percentage") }}'}
      - name: qc_plus
        data_type: double
        description: "Mean QC+ of its batters' balls in play, 100 average; higher is better."
      - {name: execution_score_flat, data_type: double, description: '{{ doc("execution_score_flat") }}'}
      - name: expected_execution_score_flat
        data_type: double
        description: '{{ doc("expected_execution_score_flat") }}'
      - {name: innings, data_type: double, description: '{{ doc("innings") }}'}
      - {name: ra9, data_type: double, description: '{{ doc("ra9") }}'}
      - {name: fip, data_type: double, description: '{{ doc("fip") }}'}
      - {name: woba_allowed, data_type: double, description: "wOBA against its pitchers; lower is better."}
      - {name: stuff_pro, data_type: double, description: "StuffPro of its pitches, in runs per 100; lower is better."}
      - {name: pitch_pro, data_type: double, description: "PitchPro of its pitches, in runs per 100; lower is better."}
      - name: expected_strike_difference
        data_type: double
        description: "Its catchers' called strikes minus expected ones; higher is better."
      - name: framing_runs
        data_type: double
        description: "Runs that its catchers saved by framing, shrunk as in `framing_catchers`; higher is better."
      - {name: unknown_reason, data_type: varchar, description: "Why `runs`, `runs_allowed` or `ra9` is NULL."}
