sources:
  - name: lake
    description: Views over the Parquet lake. Every declared column is there and typed, NULL where the files lacked it.
    tables:
      - {name: pitches, description: "Statcast rows under Savant's column names, automatic balls and strikes included."}
      - {name: games, description: "Optional. Venue, weather, umpire and final score."}
      - {name: players, description: "Optional. Names, heights and other sites' ids."}
      - {name: challenges, description: "Optional. Ball-strike challenges from the play-by-play."}
      - {name: coverage, description: "Whether each game is held whole, as `fetch` and `status` judge it."}
      - {name: months, description: "The files of pitches, each named by its month and a hash of its bytes."}

  - name: home
    description: What earlier builds left.
    tables:
      - {name: fits, description: "The folders under `models/`, as they are at this moment."}
      - {name: published_seasons, description: "The version at which each season was last published."}

  - name: reference
    description: The reference set, which ships in the package.
    tables:
      - {name: league_figures, description: "`league_figures` of the warehouse that it was made from."}
