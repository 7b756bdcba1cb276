"""Time a build of many seasons, made by copying real ones into earlier years. Its metrics mean nothing."""

import argparse
import tempfile
from pathlib import Path

from measure import context_options, refresh, sabermart, statcast, write_copy, write_one_more_day
from pyarrow.parquet import read_metadata

from sabermart.output import print_table


def time_steps(home: Path, files: list[Path], day: Path, context: Path) -> list[tuple[object, ...]]:
    costs = {"load": sabermart(home, "load", *files, *context_options(context)), "build": sabermart(home, "build")}
    costs["load a day and build"] = refresh(home, day)
    costs["leaders"] = sabermart(home, "leaders", "qc_plus")
    pitches = sum(read_metadata(file).num_rows for file in files)
    print(f"{len(files)} seasons publish {(home / 'sabermart.duckdb').stat().st_size / 1e9:.1f} GB")
    return [(len(files), pitches, name, *cost, 1e6 * cost.seconds / pitches) for name, cost in costs.items()]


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
        day = write_one_more_day(args.seasons, Path(folder, "day.parquet"))
        rows = time_steps(Path(folder, "real"), files[: len(seasons)], day, args.context)
        rows += time_steps(Path(folder, "copied"), files, day, args.context)
    print_table(["seasons", "pitches", "step", "s", "GB", "s per million pitches"], rows)


if __name__ == "__main__":
    main()
