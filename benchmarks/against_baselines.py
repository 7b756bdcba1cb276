"""Time the articles' methods and sabermart on the same seasons, in one run. Needs R's lme4 for the QC+ baseline."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from measure import Cost, context_options, measure, refresh, sabermart, write_one_more_day

from sabermart.output import print_table
from sabermart.warehouse.project import PROJECT

BASELINES = Path(__file__).parent / "baselines"
# The dbt models that do each baseline's work, from its features to its scores.
MATCHING = {
    "framing": ("int_call_features", "int_framing_calls", "int_framing_rows", "framing_neighbours"),
    "contact": (
        "int_ball_flight",
        "int_parks",
        "int_contact_",
        "league_contact",
        "contact_outcomes",
        "contact_players",
    ),
    "pitch_quality": (
        *("tracking/int_pitch_", "int_outing_pitch_types", "int_batter_zones", "league_pitch_grades"),
        *("intermediate/pitch_quality", "python_models/pitch_quality"),
    ),
    "execution": ("int_transition_balls", "_execution_transitions"),
}
# Work that the baselines do not do.
UNMATCHED = ("projection", "driver", "shape")
# Reading the pitches, which each baseline does for itself.
SHARED = ("intermediate/game_state", "int_tracked_pitches")


def seconds_by_model(home: Path) -> dict[str, float]:
    """By file, from a second cold build that runs one model at a time so that none slows another."""
    dbt = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "build", "--threads", 1]
    paths = ["--project-dir", PROJECT, "--profiles-dir", PROJECT, "--target-path", home, "--log-path", home]
    measure(*dbt, *paths, SABERMART_HOME=home)
    nodes = json.loads((home / "manifest.json").read_text())["nodes"]
    return {
        nodes[result["unique_id"]]["original_file_path"]: result["execution_time"]
        for result in json.loads((home / "run_results.json").read_text())["results"]
        if result["unique_id"].startswith("model.")
    }


def seconds_in(seconds: dict[str, float], names: tuple[str, ...]) -> float:
    matching = [path for path in seconds if any(name in path for name in names)]
    return sum(seconds[path] for path in matching if not any(name in path for name in UNMATCHED))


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
        second_home = shutil.copytree(home, Path(folder, "second"))
        cold = sabermart(home, "build")
        unchanged = sabermart(home, "build")
        daily = refresh(home, write_one_more_day(args.seasons, Path(folder, "day.parquet")))
        seconds = seconds_by_model(second_home)

    ours = {family: seconds_in(seconds, names) for family, names in MATCHING.items()}
    matched = sum(ours.values()) + seconds_in(seconds, SHARED)
    together = Cost(sum(cost.seconds for cost in theirs.values()), max(cost.peak_gb for cost in theirs.values()))
    rows = [(family, *theirs[family], ours[family], None) for family in MATCHING]
    rows += [("all four, with game state", *together, matched, None), ("whole build", *together, *cold)]
    print_table(
        ["work", "baseline s", "baseline GB", "sabermart s", "sabermart GB", "ratio"],
        [(*row, row[1] / row[3]) for row in rows],
    )
    print()
    steps = {"load": load, "build, nothing changed": unchanged, "load a day and build": daily}
    print_table(
        ["step", "s", "GB", "share of cold build"],
        [(name, *cost, cost.seconds / cold.seconds) for name, cost in steps.items()],
    )


if __name__ == "__main__":
    main()
