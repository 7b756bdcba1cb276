"""Sizes past which input is refused. Each is far above anything real, and docs/getting-data.md states them."""

FILE_BYTES = 64 << 30  # Ten seasons of CSV are about 5 GB.
FILE_ROWS = 50_000_000  # Statcast has about 750,000 pitches a season.
LINE_BYTES = 1 << 20  # A row of Savant's is under 2 kB.
COLUMNS = 500  # Savant has 119.
MONTH_PITCHES = 1_000_000  # A month is merged in memory, and the busiest has about 130,000.
REPLY_BYTES = 256 << 20  # A day from Savant is about 4 MB.
