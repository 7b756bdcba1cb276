"""Time a morning's refresh and a first small build, here and in another checkout of sabermart, taking turns."""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median

from measure import context_options, sabermart, statcast, write_one_more_day

from sabermart.output import print_table

TURNS = 3


def load_and_run(checkout: Path, home: Path, files: list[object], *then: list[str]) -> float:
    commands = [["load", *files], ["build"], *then]
    return sum(sabermart(home, *command, PYTHONPATH=checkout.resolve() / "src").seconds for command in commands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files")
    parser.add_argument("context", type=Path, help="a folder with games.csv and players.csv")
    parser.add_argument("release", type=Path, help="the other checkout, which must run in this environment")
    args = parser.parse_args()
    checkouts = {"release": args.release, "here": Path(__file__).parents[1]}
    seconds: dict[str, dict[str, list[float]]] = {}

    def record(step: str, name: str, *arguments: object) -> None:
        seconds.setdefault(step, {}).setdefault(name, []).append(load_and_run(checkouts[name], *arguments))

    with tempfile.TemporaryDirectory() as scratch:
        folder, pitches = Path(scratch), statcast(args.seasons)
        busiest = pitches.aggregate("game_year, pitcher, count(*) as pitches").order("pitches desc").limit(1)
        [(season, pitcher, _)] = busiest.fetchall()
        pitches.filter(f"game_year = {season} and pitcher = {pitcher}").write_csv(str(folder / "pitcher.csv"))
        for name in checkouts:
            record("load and build the seasons", name, folder / name, [args.seasons, *context_options(args.context)])
        for turn in range(TURNS):
            day = write_one_more_day(args.seasons, folder / "day.parquet", turn)
            for name in checkouts:
                record("load a day and build", name, folder / name, [day])
                first_query = ["query", "from pitcher_seasons"]
                record("one pitcher, load to first query", name, folder / "lone", [folder / "pitcher.csv"], first_query)
                shutil.rmtree(folder / "lone")

    medians = {step: [median(times[name]) for name in checkouts] for step, times in seconds.items()}
    print_table(
        ["median seconds", *checkouts, "ratio"], [(step, old, new, new / old) for step, (old, new) in medians.items()]
    )


if __name__ == "__main__":
    main()
