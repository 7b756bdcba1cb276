models:
  - name: framing_pitches
    description: >
      One row per ball or called strike of the regular season and postseason. Balls in the dirt and pitchouts need no
      call and are left out.
    data_tests:
      - primary_key: {arguments: {columns: [game_pk, at_bat_number, pitch_number]}}
    columns:
      - {name: game_pk, data_type: integer, description: '{{ doc("game_pk") }}'}
      - {name: at_bat_number, data_type: integer, description: '{{ doc("at_bat_number") }}'}
      - {name: pitch_number, data_type: integer, description: '{{ doc("pitch_number") }}'}
      - {name: season, data_type: integer, description: '{{ doc("season") }}'}
      - {name: game_date, data_type: date, description: '{{ doc("game_date") }}'}
      - {name: game_type, data_type: varchar, description: '{{ doc("game_type") }}'}
      - {name: inning, data_type: integer, description: '{{ doc("inning") }}'}
      - {name: batting_team, data_type: varchar, description: '{{ doc("batting_team") }}'}
      - {name: fielding_team, data_type: varchar, description: '{{ doc("fielding_team") }}'}
      - {name: pitcher_id, data_type: integer, description: '{{ doc("pitcher_id") }}'}
      - {name: pitcher_name, data_type: varchar, description: '{{ doc("pitcher_name") }}'}
      - {name: pitcher_hand, data_type: varchar, description: '{{ doc("pitcher_hand") }}'}
      - {name: batter_id, data_type: integer, description: '{{ doc("batter_id") }}'}
      - {name: batter_name, data_type: varchar, description: '{{ doc("batter_name") }}'}
      - {name: batter_side, data_type: varchar, description: '{{ doc("batter_side") }}'}
      - {name: balls, data_type: integer, description: '{{ doc("balls") }}'}
      - {name: strikes, data_type: integer, description: '{{ doc("strikes") }}'}
      - {name: times_through_order, data_type: integer, description: '{{ doc("times_through_order") }}'}
      - {name: pitch_type, data_type: varchar, description: '{{ doc("pitch_type") }}'}
      - {name: release_speed, data_type: double, description: '{{ doc("release_speed") }}'}
      - {name: arm_side_break_in, data_type: double, description: '{{ doc("arm_side_break_in") }}'}
      - {name: induced_vertical_break_in, data_type: double, description: '{{ doc("induced_vertical_break_in") }}'}
      - {name: plate_x_norm, data_type: double, description: '{{ doc("plate_x_norm") }}'}
      - {name: plate_z_norm, data_type: double, description: '{{ doc("plate_z_norm") }}'}
      - {name: attack_zone, data_type: varchar, description: '{{ doc("attack_zone") }}'}
      - {name: is_swing, data_type: boolean, description: '{{ doc("is_swing") }}'}
      - {name: is_whiff, data_type: boolean, description: '{{ doc("is_whiff") }}'}
      - {name: is_chase, data_type: boolean, description: '{{ doc("is_chase") }}'}
      - {name: event, data_type: varchar, description: '{{ doc("event") }}'}
      - {name: woba_value, data_type: double, description: '{{ doc("woba_value") }}'}
      - {name: catcher_id, data_type: integer, description: '{{ doc("catcher_id") }}'}
      - {name: catcher_name, data_type: varchar, description: "The catcher's name."}
      - {name: umpire_id, data_type: integer, description: '{{ doc("umpire_id") }}'}
      - {name: umpire_name, data_type: varchar, description: '{{ doc("umpire_name") }}'}
      - name: zone_edge
        data_type: varchar
        description: "top, bottom, inside or outside for a pitch in the shadow zone; NULL for any other."
      - {name: is_in_zone, data_type: boolean, description: '{{ doc("is_in_zone") }}'}
      - name: is_strike
        data_type: boolean
        description: "True when the umpire called a strike, before any challenge that the lake knows of."
      - {name: is_overturned, data_type: boolean, description: "True when a challenge reversed the call."}
      - name: is_final_call
        data_type: boolean
        description: >
          True from 2026 in a game without its play-by-play, where `is_strike` may be the call after a challenge.
      - name: strike_prob
        data_type: double
        description: "Share of strikes among the season's 25 nearest other pitches in the same kind of count."
      - name: expected_strike_difference
        data_type: double
        description: "The call (1 or 0) minus `strike_prob`, in strikes; higher is better for the catcher."
      - name: neutral_strike_prob
        data_type: double
        description: "Chance of a strike from location, flight and situation, by a model that never saw this game."
      - name: average_catcher_strike_prob
        data_type: double
        description: "Chance of a strike with this umpire, pitcher and batter, and an average catcher."
      - name: average_umpire_strike_prob
        data_type: double
        description: "Chance of a strike with this catcher, pitcher and batter, and an average umpire."
      - name: catcher_strikes
        data_type: double
        description: "The call (1 or 0) minus `average_catcher_strike_prob`; higher is better for the catcher."
      - name: framing_runs
        data_type: double
        description: "`catcher_strikes` in runs saved; higher is better for the catcher. A season's sum is his `observed_framing_runs`."
      - name: umpire_strikes
        data_type: double
        description: "The call (1 or 0) minus `average_umpire_strike_prob`; higher favours the pitcher. NULL without game context."
      - name: umpire_runs
        data_type: double
        description: "`umpire_strikes` in runs saved for the fielding club. A season's sum is his `observed_runs_saved`."
      - {name: unscored_reason, data_type: varchar, description: '{{ doc("unscored_reason") }}'}
