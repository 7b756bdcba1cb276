"""Checks sabermart's mixed-model solver against R's lme4, on the four QC+ models of one built season.

    python benchmarks/lme4_check.py 2024

Needs Rscript with lme4 (Debian's r-cran-lme4). Exits 1 when player effects correlate below 0.99.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from sabermart.estimators.base import Columns
from sabermart.estimators.contact.players import HITS, hit_against_outs
from sabermart.estimators.mixed_model import Groups, fit_mixed_model
from sabermart.home import Home
from sabermart.warehouse.tables import to_columns

LOWEST_CORRELATION = 0.99
# Below this, lme4 has settled on no spread at all, and its effects are rounding noise.
SMALLEST_SD = 1e-3


def season_rows(season: int) -> Columns:
    with duckdb.connect(Home.from_environment().work / "build.duckdb", read_only=True) as build:
        query = "from int_contact_player_rows where is_training and season = ? order by all"
        return to_columns(build.sql(query, params=[season]).to_arrow_table())


def lme4_effects(is_hit: np.ndarray, start: np.ndarray, logits: np.ndarray, players: Groups) -> pd.DataFrame:
    balls = pd.DataFrame(logits).add_prefix("logit").assign(is_hit=is_hit.astype(int), start=start, **players)
    with tempfile.TemporaryDirectory() as folder:
        given, returned = Path(folder, "balls.csv"), Path(folder, "effects.csv")
        balls.to_csv(given, index=False)
        subprocess.run(["Rscript", Path(__file__).with_suffix(".R"), given, returned], check=True)
        return pd.read_csv(returned)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("season", type=int)
    rows = season_rows(parser.parse_args().season)
    if not len(rows["game_pk"]):
        sys.exit("That season has no scored balls in play. Load it and run `sabermart build`.")
    results = []
    for hit in HITS:
        _, *inputs = hit_against_outs(rows, hit)
        started = time.perf_counter()
        ours = fit_mixed_model(*inputs)
        halfway = time.perf_counter()
        theirs = lme4_effects(*inputs)
        seconds = {"seconds": halfway - started, "lme4_seconds": time.perf_counter() - halfway}
        for role, effects in theirs.groupby("grpvar"):
            group, sd = ours.groups[role], effects.sd.iloc[0]
            correlation = np.corrcoef(group.of(effects.grp), effects.condval)[0, 1] if sd > SMALLEST_SD else np.nan
            results.append({"hit": hit, "role": role, "r": correlation, "sd": group.sd, "lme4_sd": sd} | seconds)
    table = pd.DataFrame(results)
    print(table.round(4).to_string(index=False))
    sys.exit(not table.r.min() >= LOWEST_CORRELATION)


if __name__ == "__main__":
    main()
