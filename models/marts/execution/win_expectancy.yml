models:
  - name: win_expectancy
    description: >
      One row per season, set of rules and game state, to the 20th inning and a lead of 30. Scoring follows the season,
      the inning and the lead.
    data_tests:
      - primary_key: {arguments: {columns: [season, rule_set, inning, is_bottom, outs, bases, home_lead]}}
    columns:
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: rule_set, data_type: varchar, description: '{{ doc("rule_set") }}'}
      - {name: inning, data_type: integer, description: '{{ doc("inning") }}'}
      - {name: is_bottom, data_type: boolean, description: '{{ doc("is_bottom") }}'}
      - {name: outs, data_type: integer, description: '{{ doc("outs") }}'}
      - {name: bases, data_type: varchar, description: '{{ doc("bases") }}'}
      - {name: home_lead, data_type: integer, description: "The home club's runs minus the visitors'."}
      - {name: home_win_prob, data_type: double, description: '{{ doc("home_win_prob") }}'}
      - {name: leverage_index, data_type: double, description: '{{ doc("leverage_index") }}'}
      - {name: wp_variance, data_type: double, description: '{{ doc("wp_variance") }}'}
