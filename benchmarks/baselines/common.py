"""Input and timing shared by the baselines."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

CONTEXT = Path(os.environ["BASELINE_CONTEXT"])
KEY = ["game_pk", "at_bat_number", "pitch_number"]
COLUMNS = KEY + """game_year game_type inning inning_topbot outs_when_up on_1b on_2b on_3b bat_score fld_score
post_bat_score balls strikes pitcher batter fielder_2 stand p_throws description events pitch_type zone release_speed
release_pos_x release_pos_z release_extension release_spin_rate spin_axis pfx_x pfx_z plate_x plate_z sz_top sz_bot
vx0 vy0 vz0 ax ay az hc_x hc_y launch_speed launch_angle if_fielding_alignment of_fielding_alignment
delta_run_exp""".split()


def spray_angle(pitches: pd.DataFrame) -> pd.Series:
    return np.degrees(np.arctan((pitches.hc_x - 125.42) / (198.27 - pitches.hc_y))) * 0.75


def run(name: str, compute: Callable[[pd.DataFrame], pd.DataFrame]) -> None:
    """Command line of every baseline: OUT_DIR SEASON.parquet [SEASON.parquet ...]."""
    out, files = Path(sys.argv[1]), sys.argv[2:]
    out.mkdir(parents=True, exist_ok=True)
    started = time.perf_counter()
    pitches = pd.concat(pd.read_parquet(file, columns=COLUMNS) for file in files).query("game_type == 'R'")
    pitches = pitches.rename(columns={"game_year": "season"}).sort_values(KEY, ignore_index=True)
    compute(pitches).to_parquet(out / f"{name}.parquet", index=False)
    print(f"{name}: {time.perf_counter() - started:.1f} s")
