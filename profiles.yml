sabermart:
  target: local
  outputs:
    local:
      type: duckdb
      # The private file. Readers use sabermart.duckdb, which is published from it.
      path: "{{ env_var('SABERMART_HOME', '') or 'warehouse' }}/work/build.duckdb"
      # One model's SQL or fits run while dbt prepares the next.
      threads: 2
      config_options:
        autoinstall_known_extensions: false
      plugins:
        - module: sabermart.warehouse.plugin
