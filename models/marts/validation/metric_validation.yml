models:
  - name: metric_validation
    description: >
      One row per metric, test, population and season: how well it describes its season, predicts the next, repeats,
      and agrees between random halves. Season tests take pitchers with 20 innings, pitch types with 100 pitches,
      batters with 150 plate appearances or 100 batted balls, and catchers with 1,000 called pitches.
    columns:
      - name: subject
        data_type: varchar
        description: "pitcher, arsenal (a pitcher and pitch type), batter, batter_contact or catcher."
      - name: metric
        data_type: varchar
        description: "The metric, named as in the season tables. RA9, FIP, wOBA and Savant's figures stand beside ours."
      - name: test
        data_type: varchar
        description: "description (against the same season's result), prediction (against the next season's), reliability (against itself next season) or split_half."
      - name: population
        data_type: varchar
        description: "all, a pitch type, team_switchers (changed clubs in or between the seasons) or team_stayers."
      - {name: season, data_type: integer, description: "The season that the metric is from."}
      - {name: compared_with, data_type: varchar, description: "What it is correlated with."}
      - {name: compared_season, data_type: integer, description: "The season that this is from."}
      - {name: sample_size, data_type: integer, description: "For split_half, the events in both halves together."}
      - {name: unit, data_type: varchar, description: "For split_half, what those events are."}
      - name: pairs
        data_type: integer
        description: "Players compared. With 300, a correlation moves by about 0.03 to 0.05 on noise."
      - name: correlation
        data_type: double
        description: "Spearman correlation, weighted by mean playing time in the season tests. Its sign follows the metric's direction."
      - name: model_saw_compared_season
        data_type: boolean
        description: "True when the metric's model learned from `compared_season`, which flatters a prediction. NULL for Savant's models."
      - {name: note, data_type: varchar, description: "A caution about this row."}
