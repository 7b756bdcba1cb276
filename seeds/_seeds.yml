seeds:
  - name: linear_weights
    description: >
      wOBA weights and the FIP constant by season, as FanGraphs publishes them. A season that is not here takes the
      nearest one's, marked provisional.
    config:
      column_types: {league_woba: double, woba_scale: double, walk_weight: double, hit_by_pitch_weight: double,
        single_weight: double, double_weight: double, triple_weight: double, home_run_weight: double, fip_constant: double}
    data_tests:
      - primary_key: {arguments: {columns: [season]}}
  - name: run_values
    description: >
      Runs that each pitch event is worth to the batter in each count, neutral to base-out state. From 2023-24, by
      analyses/seeds/regenerate_run_values.sql.
    config:
      column_types: {run_value: double}
    data_tests:
      - primary_key: {arguments: {columns: [balls, strikes, event]}}
  - name: contact_run_values
    description: >
      Runs that each outcome of a ball in play is worth, neutral to count and base-out state, with its share of balls
      in play. From 2023-24, by analyses/seeds/regenerate_contact_run_values.sql.
    config:
      column_types: {run_value: double, share: double}
    data_tests:
      - primary_key: {arguments: {columns: [contact_outcome]}}
  - name: events
    description: >
      Savant's `events`. One with no `outcome` ends an at-bat without completing a plate appearance. `outs_made` and
      `batter_base` are what the event means by itself; `passes_liability` marks a batter who takes over a retired
      runner's place on a pitcher's account (scoring rule 9.16g).
  - name: pitch_descriptions
    description: Savant's `description` values, grouped into six pitch events. Automatic balls and strikes are no pitches.
  - name: rule_sets
    description: The rules under which win expectancy is solved.
  - name: validated_metrics
    description: The models behind each metric, from which `metric_validation` tells whether a season had been seen.
  - name: clubs
    description: MLB's clubs under the code that Savant gives them today, with their earlier codes and other sites'.
    data_tests:
      - primary_key: {arguments: {columns: [team]}}
  - name: home_parks
    description: >
      The Stats API's id of each club's park of 2024, and the seasons since 2008 that it has played there. It places a
      game that no games file lists.
  - name: positions
    description: The ways in which players files name a position. A label that is not here says nothing either way.
    config:
      column_types: {label: varchar}
  - name: stock_contact
    description: >
      The speeds and angles that Savant gave untracked balls before 2020, as pybaseball's `flag_imputed_data` lists them.
    config:
      column_types: {launch_speed: double}
