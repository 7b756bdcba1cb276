"""Time `grade` and `what-if`, beside a build of the same season."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import context_options, sabermart, statcast

from sabermart import what_if
from sabermart.output import print_table
from sabermart.simulate.trackman import as_trackman

BY_PITCH = ("--by", "pitch", "--format", "csv")


def warm_seconds(pitcher: int, pitch_type: str, **source: object) -> float:
    seconds = []
    for speed in range(10):
        started = time.perf_counter()
        what_if(pitcher, pitch_type, speed=speed / 4, **source)
        seconds.append(time.perf_counter() - started)
    return median(seconds[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files")
    parser.add_argument("context", type=Path, help="a folder with games.csv and players.csv")
    args = parser.parse_args()
    [(year,)] = statcast(args.seasons).max("game_year").fetchall()
    season = statcast(args.seasons).filter(f"game_year = {year}")
    [(game, pitcher)] = season.filter("game_type = 'R'").aggregate("max(game_pk), mode(pitcher)").fetchall()
    his = season.filter(f"pitcher = {pitcher}").df()
    pitch_type = his.pitch_type.mode()[0]

    with tempfile.TemporaryDirectory() as scratch:
        home, game_file, season_file = (Path(scratch, name) for name in ("home", "game.csv", "season.csv"))
        as_trackman(season.filter(f"game_pk = {game}").df()).to_csv(game_file)
        season.write_csv(str(season_file))
        commands = {
            "grade a Trackman game": ("grade", game_file),
            "the same, by pitch": ("grade", game_file, *BY_PITCH),
            "grade a season": ("grade", season_file),
            "the same, by pitch ": ("grade", season_file, *BY_PITCH),
            "grade all seasons, by pitch": ("grade", args.seasons, *BY_PITCH),
            "load the season": ("load", season_file, *context_options(args.context)),
            "build it": ("build",),
            "what-if": ("what-if", pitcher, pitch_type, "--speed", 1),
            "what-if --suggest": ("what-if", pitcher, "--suggest"),
        }
        rows = [(name, *sabermart(home, *command)) for name, command in commands.items()]
        rows.append(("what_if again, from the warehouse", warm_seconds(pitcher, pitch_type, home=home), None))
        rows.append(("what_if again, from a frame", warm_seconds(pitcher, pitch_type, pitches=his), None))
    print_table(["", "s", "GB"], rows)


if __name__ == "__main__":
    main()
