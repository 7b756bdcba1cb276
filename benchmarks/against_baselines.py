"""Time the articles' methods and sabermart on the same seasons, in one run. Needs R's lme4 for the QC+ baseline."""

import argparse
import csv
import sys
import tempfile
from pathlib import Path

from measure import Cost, context_options, measure, sabermart, write_one_more_day

from sabermart.output import print_table

BASELINES = Path(__file__).parent / "baselines"
# The dbt models that do each baseline's work, from its features to its scores.
MATCHING = {
    "framing": ("int_framing_calls", "int_framing_rows", "framing_neighbours"),
    "contact": ("int_ball_flight", "int_contact_", "contact_outcomes", "contact_players"),
    "pitch_quality": ("intermediate/pitch_quality", "python_models/pitch_quality"),
    "execution": ("int_transition_balls", "_execution_transitions"),
}
# Reading the pitches, which each baseline does for itself.
SHARED = ("intermediate/game_state",)


def seconds_in(home: Path, names: tuple[str, ...]) -> float:
    with (home / "work/logs/timings.csv").open() as file:
        steps = [step for step in csv.DictReader(file) if step["kind"] == "model" and "projection" not in step["path"]]
    return sum(float(step["seconds"]) for step in steps if any(name in step["path"] for name in names))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files")
    parser.add_argument("context", type=Path, help="a folder with games.csv, players.csv and woba_weights.csv")
    args = parser.parse_args()
    files = sorted(args.seasons.glob("*.parquet"))

    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        theirs = {
            family: measure(sys.executable, BASELINES / f"{family}.py", folder, *files, BASELINE_CONTEXT=args.context)
            for family in MATCHING
        }
        load = sabermart(home, "load", *files, *context_options(args.context))
        cold = sabermart(home, "build")
        ours = {family: seconds_in(home, names) for family, names in MATCHING.items()}
        matched = sum(ours.values()) + seconds_in(home, SHARED)
        unchanged = sabermart(home, "build")
        load_day = sabermart(home, "load", write_one_more_day(args.seasons, Path(folder, "day.parquet")))
        refresh = sabermart(home, "build")

    together = Cost(sum(cost.seconds for cost in theirs.values()), max(cost.peak_gb for cost in theirs.values()))
    rows = [(family, *theirs[family], ours[family], None) for family in MATCHING]
    rows += [("all four, with game state", *together, matched, None), ("whole build", *together, *cold)]
    print_table(
        ["work", "baseline s", "baseline GB", "sabermart s", "sabermart GB", "ratio"],
        [(*row, row[1] / row[3]) for row in rows],
    )
    print()
    daily = Cost(load_day.seconds + refresh.seconds, refresh.peak_gb)
    steps = {"load": load, "build, nothing changed": unchanged, "load a day and build": daily}
    print_table(
        ["step", "s", "GB", "share of cold build"],
        [(name, *cost, cost.seconds / cold.seconds) for name, cost in steps.items()],
    )


if __name__ == "__main__":
    main()
