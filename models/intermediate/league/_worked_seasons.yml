unit_tests:
  - name: only_games_spread_over_the_clubs_stand_for_the_league
    description: >
      Each season has 60 games. 2021's are one club's, 2022's are half games, 2024's are a single inning each, and
      2026's are one club's but simulated.
    model: int_yardsticks
    overrides:
      vars: {league_games: 45}
    given:
      - input: ref('int_games')
        format: sql
        rows: |
          select
              season::integer as season,
              'R' as game_type,
              season != 2022 as has_nearly_every_at_bat,
              if(season = 2024, 8, 75) as at_bats,
              season = 2026 as is_simulated,
              if(season in (2021, 2026), 'A', 'H' || game % 15) as home_team,
              'V' || game % 15 as away_team
          from unnest([2021, 2022, 2023, 2024, 2026]) as seasons (season), range(60) as games (game)
      - {input: ref('stg_reference_figures'), rows: [{season: 2022}, {season: 2024}]}
    expect:
      format: csv
      rows: |
        season,league_wide_games,source,yardstick_season,reference_season
        2021,0,reference,2022,2022
        2022,0,reference,2022,2022
        2023,60,lake,2023,
        2024,0,earlier season,2023,2024
        2026,0,lake,2026,

  - name: a_season_keeps_its_own_figures_or_takes_its_yardsticks
    description: 2014 measured nothing, so 2022 takes the reference set's.
    model: int_league_pitch_drivers
    overrides:
      macros: {is_incremental: false}
    given:
      - input: ref('int_pitch_driver_prices')
        format: csv
        rows: |
          season,pitch_type,velocity,driver_weight,is_in_league_average
          2022,FF,9,1,true
          2023,FF,1,3,true
          2023,FF,5,1,true
          2024,FF,9,1,true
      - input: ref('int_yardsticks')
        format: csv
        rows: |
          season,source,yardstick_season,reference_season
          2014,lake,2014,
          2022,earlier season,2014,2023
          2023,lake,2023,
          2024,earlier season,2023,2023
      - input: ref('stg_reference_figures')
        rows:
          - {season: 2023, subject: pitch_drivers, segment: FF, figure: velocity, value: 0.5}
          - {season: 2023, subject: contact, segment: FF, figure: velocity, value: 7}
    expect:
      rows: [{season: 2022, velocity: 0.5}, {season: 2023, velocity: 2}, {season: 2024, velocity: 2}]
