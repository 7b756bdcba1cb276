models:
  - name: int_league_batters
    description: "One row per season: the league's mean of each measure that the batter projection reads."
  - name: int_league_contact
    description: "One row per season: the mean and spread of a ball in play's expected wOBA."
  - name: int_league_pitch_drivers
    description: "One row per season and pitch type: the league's average effects of velocity, movement and release."
  - name: int_league_pitch_grades
    description: "One row per season: the league's average pitch, and the spread among qualified pitchers."
  - name: int_league_pitchers
    description: "One row per season: the league's rate of each measure that the pitcher projection reads."
  - name: int_league_run_expectancy
    description: One row per season, base-out state and count, with the runs that followed.
  - name: int_league_situations
    description: >
      One row per season, pitch category, pair of hands and count: how often it comes up. `grade` averages over these
      where a file has no count or batter.
  - name: int_percentile_cuts
    description: The reference set's percentile cut points, for each season that cannot stand for the league.
  - name: int_yardsticks
    description: "One row per season: whether it can stand for the league, or else whose figures it borrows."
