"""Runs `dbt build` in this process, with a progress bar in place of dbt's log."""

import gc
import logging
import os
import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

from tqdm import tqdm

from sabermart.errors import SabermartError
from sabermart.home import Home

NEARLY_FULL_BYTES = 8 << 20


class Progress:
    """A bar on a terminal; elsewhere a line for each slow step."""

    SLOW_SECONDS = 1

    def __init__(self) -> None:
        self.bar = tqdm(desc="reading the project", disable=None, bar_format="{desc:40.40} {bar} {n}/{total} {elapsed}")

    def __call__(self, event: Any) -> None:
        if event.info.name == "LogStartLine":
            self.bar.total, self.bar.n = event.data.total, event.data.index
            self.bar.set_description_str(event.data.node_info.node_name)
        elif event.info.name == "LogModelResult" and self.bar.disable and event.data.execution_time > self.SLOW_SECONDS:
            step = event.data
            print(
                f"[{step.index}/{step.total}] {step.node_info.node_name} {step.execution_time:.1f} s", file=sys.stderr
            )


def run_build(home: Home, project: Path, options: list[str]) -> None:
    _require_openmp()
    os.environ |= {"SABERMART_HOME": str(home.root), "DO_NOT_TRACK": "1"}
    # On a full disk, logging would print a traceback for every line that dbt cannot write.
    logging.raiseExceptions = False
    # dbt makes millions of long-lived objects, which the collector would otherwise keep walking.
    gc.set_threshold(100_000)
    from dbt.cli.main import dbtRunner

    arguments = ["build", "--log-level", "none", "--log-level-file", "info", "--no-write-json", "--no-use-colors"]
    arguments += ["--project-dir", str(project), "--profiles-dir", str(project)]
    # dbt would otherwise write beside the project, which may be inside site-packages.
    arguments += ["--target-path", str(home.work / "target"), "--log-path", str(home.work / "logs")]
    progress = Progress()
    # Relative paths in a model mean what they would under bare dbt.
    with progress.bar, chdir(project):
        outcome: Any = dbtRunner(callbacks=[progress]).invoke(arguments + options)
    # Or Python would walk them all once more as it exits.
    gc.freeze()
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if not outcome.success and shutil.disk_usage(home.root).free < NEARLY_FULL_BYTES:
        raise SabermartError(f"The disk that holds {home.root} is full. Free some space.\nNothing was published.")
    if not outcome.success:
        raise SabermartError(
            f"{_first_failure(outcome)}\nNothing was published. The full log is {home.work / 'logs' / 'dbt.log'}."
        )


def _require_openmp() -> None:
    """XGBoost's wheels for macOS do not carry it."""
    if sys.platform == "darwin":
        try:
            import xgboost  # noqa: F401
        except (OSError, ValueError) as error:
            raise SabermartError("XGBoost cannot start. On macOS it needs OpenMP: `brew install libomp`.") from error


def _first_failure(outcome: Any) -> str:
    for result in getattr(outcome.result, "results", []):
        if result.status in ("error", "fail"):
            return f"{result.node.name} failed: {_cause(result.message)}"
    return f"The build failed: {_cause(outcome.exception)}"


def _cause(message: object) -> str:
    """One line: the exception that ends a Python traceback, or else the start of the message."""
    exceptions = re.findall(r"^\s*[\w.]+(?:Error|Exception): .*", str(message), re.MULTILINE)
    return " ".join(" ".join(exceptions[-1:] or str(message).splitlines()[:3]).split())
