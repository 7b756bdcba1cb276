"""Build every table from the lake and publish them to $SABERMART_HOME/sabermart.duckdb.

Stored models score new and revised games, and refit by themselves when they are due.
In a project made by `sabermart init`, and from then on, your own models are built and published too.
A failed build leaves the last published file as it was.

examples:
  sabermart build
  sabermart build --train-through 2023     hold 2024 out, to test forecasts on it
  sabermart build --vars '{model_settings: {execution_transitions: {degree: 3}}}'
"""

import argparse
import json
import os
import time
from pathlib import Path

import yaml

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import lake
from sabermart.warehouse import last_build, project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--refit", action="store_true", help="fit every model again, due or not")
    parser.add_argument(
        "--train-through",
        type=int,
        metavar="YEAR",
        help="fit pitch quality and projections on seasons up to YEAR, and score all seasons",
    )
    parser.add_argument("--vars", default="{}", metavar="YAML", help="dbt vars, as in dbt_project.yml")
    parser.add_argument("--cluster", metavar="ADDRESS", help="run fits on this Dask scheduler (the cluster extra)")


def run(args: argparse.Namespace) -> None:
    try:
        dbt_vars = dict(yaml.safe_load(args.vars))
    except (yaml.YAMLError, TypeError, ValueError):
        raise SabermartError(
            f"--vars takes a YAML mapping such as '{{refit_share: 0.1}}', not {args.vars!r}."
        ) from None
    if args.train_through is not None:
        dbt_vars["train_through"] = args.train_through
    if args.cluster:
        os.environ["SABERMART_CLUSTER"] = args.cluster
        from sabermart.warehouse.cluster import fitting_workers

        # Tried now, so that a wrong address costs seconds and not half a build.
        with fitting_workers():
            pass
    home = Home.from_environment()
    build(home, project.to_build(home), dbt_vars, refit=args.refit)


def build(home: Home, folder: Path, dbt_vars: dict[str, object], *, refit: bool = False) -> None:
    if lake.is_empty(home):
        raise SabermartError(f"{project.EMPTY_LAKE}\nLooked in {home.lake}.")
    started = time.perf_counter()
    with home.writing():
        if not refit and not last_build.changes_since(home, folder, dbt_vars):
            print(f"Nothing to build: the lake, seeds, code and settings are as they were for {home.published}.")
            return
        from sabermart.warehouse.runner import run_build

        options = ["--vars", json.dumps(dbt_vars, sort_keys=True)] + ["--full-refresh"] * refit
        if project.is_own(folder):
            project.install_package(folder)
        # Our unit tests read none of the user's data, so they have nothing to say about this build.
        run_build(home, folder, [*options, "--exclude", "package:sabermart,resource_type:unit_test"])
    print(f"Published {home.published} in {time.perf_counter() - started:.0f} s.")
