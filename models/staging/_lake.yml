sources:
  - name: lake
    description: Views over the Parquet lake. Every declared column is there and typed, NULL where the files lacked it.
    tables:
      - {name: pitches, description: "Statcast rows under Savant's column names, automatic balls and strikes included."}
      - {name: games, description: "Optional. Venue, weather, umpire and final score."}
      - {name: players, description: "Optional. Names, heights and other sites' ids."}
      - {name: challenges, description: "Optional. Ball-strike challenges from the play-by-play."}
