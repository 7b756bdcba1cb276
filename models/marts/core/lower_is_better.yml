models:
  - name: lower_is_better
    description: >
      One row per column of a season table whose leaders are its lowest values. Any other column's are its highest.
    data_tests:
      - primary_key: {arguments: {columns: [table_name, column_name]}}
    columns:
      - {name: table_name, data_type: varchar, description: "The table."}
      - {name: column_name, data_type: varchar, description: "The column."}
