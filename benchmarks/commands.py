"""Time every command that needs no network, and the queries in analyses/, on one week, one season and all seasons."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import context_options, sabermart, statcast

from sabermart.output import print_table

QUESTIONS = sorted((Path(__file__).parents[1] / "analyses/questions").glob("*.sql"))


def timings(pitches: Path, context: Path) -> Iterator[tuple[str, float]]:
    home = pitches.with_suffix("")
    commands = {
        "load": ["load", pitches, *context_options(context)],
        "build": ["build"],
        "build, nothing changed": ["build"],
        "status": ["status"],
        "leaders": ["leaders", "qc_plus"],
        "export to Parquet": ["export", "parquet", home / "parquet"],
        "export to CSV": ["export", "csv", home / "csv"],
    }
    for question in QUESTIONS:
        commands[f"query {question.stem}"] = ["query", "--", question.read_text()]
    for name, arguments in commands.items():
        yield name, round(sabermart(home, *arguments).seconds, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files")
    parser.add_argument("context", type=Path, help="a folder with games.csv and players.csv")
    args = parser.parse_args()
    pitches = statcast(args.seasons)
    [(season,)] = pitches.max("game_year").fetchall()
    sizes = {
        "one week": f"game_date between '{season}-07-01' and '{season}-07-07'",
        "one season": f"game_year = {season}",
        "all seasons": "true",
    }
    columns = []
    for rows in sizes.values():
        with tempfile.TemporaryDirectory() as folder:
            pitches.filter(rows).write_parquet(f"{folder}/pitches.parquet")
            columns.append(dict(timings(Path(folder, "pitches.parquet"), args.context)))
    print_table(["seconds", *sizes], [(name, *(column[name] for column in columns)) for name in columns[0]])


if __name__ == "__main__":
    main()
