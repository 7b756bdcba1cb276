models:
  - name: table_keys
    description: >
      One row per column of each published table's unique key.
    columns:
      - {name: table_name, data_type: varchar, description: "The table."}
      - {name: column_name, data_type: varchar, description: "One column of its key."}
      - {name: position, data_type: integer, description: "The column's place in the key, from 1."}
