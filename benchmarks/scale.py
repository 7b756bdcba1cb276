"""Time a build of many seasons, made by copying real ones into earlier years. Its metrics mean nothing."""

import argparse
import tempfile
from pathlib import Path

from measure import context_options, sabermart, statcast, write_copy

from sabermart.output import print_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files")
    parser.add_argument("context", type=Path, help="a folder with games.csv and players.csv")
    parser.add_argument("--pitches", type=int, default=14_000_000, help="copy seasons until there are this many")
    args = parser.parse_args()
    real = statcast(args.seasons)
    seasons = sorted(real.aggregate("game_year, count(*)", "game_year").fetchall(), reverse=True)

    with tempfile.TemporaryDirectory() as folder:
        files, total = [], 0
        while total < args.pitches:
            copy, place = divmod(len(files), len(seasons))
            season, pitches = seasons[place]
            path = Path(folder, f"{len(files)}.parquet")
            files.append(write_copy(real.filter(f"game_year = {season}"), path, copy, f"{-copy * len(seasons)} years"))
            total += pitches
        home = Path(folder, "home")
        costs = {
            "load": sabermart(home, "load", *files, *context_options(args.context)),
            "build": sabermart(home, "build"),
            "leaders": sabermart(home, "leaders", "qc_plus"),
        }
        size = (home / "sabermart.duckdb").stat().st_size / 1e9
    print(f"{total:,} pitches in {len(files)} seasons; the published file is {size:.1f} GB")
    print_table(
        ["step", "s", "GB", "s per million pitches"],
        [(name, *cost, 1e6 * cost.seconds / total) for name, cost in costs.items()],
    )


if __name__ == "__main__":
    main()
