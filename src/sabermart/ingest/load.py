"""Adding files to the lake."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from sabermart.home import Home
from sabermart.ingest.rows import typed
from sabermart.ingest.schema import GAMES, PITCHES, PLAYERS
from sabermart.ingest.transaction import transaction


def load(
    home: Home, paths: Iterable[str | Path], games: str | Path | None = None, players: str | Path | None = None
) -> None:
    with transaction(home) as pending:
        for table, named in ((GAMES, [games]), (PLAYERS, [players]), (PITCHES, paths)):
            for given in map(Path, filter(None, named)):
                for path in sorted(given.iterdir()) if given.is_dir() else [given]:
                    if path.suffix == ".parquet":
                        for batch in pq.ParquetFile(path).iter_batches():
                            pending.add(table, typed(table, pa.Table.from_batches([batch]), str(path)))
                    else:
                        pending.add(table, typed(table, pyarrow.csv.read_csv(path), str(path), 2))
