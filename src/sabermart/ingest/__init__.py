"""Getting data into the lake: `load` reads files, `fetch` downloads, `lake` shows the result to DuckDB."""
