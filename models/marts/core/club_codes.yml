models:
  - name: club_codes
    description: >
      One row per code that an MLB club has gone by. Every other table has the club under `team`, in all seasons.
    data_tests:
      - primary_key: {arguments: {columns: [code]}}
    columns:
      - {name: code, data_type: varchar, description: "A code as files and other sites have it, like OAK or ARI."}
      - {name: team, data_type: varchar, description: "The club's code here, which is Savant's today."}
      - {name: name, data_type: varchar, description: "The club's name today."}
