"""The transition model behind the placed execution score. It is sharp: it knows where the ball went."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from sabermart.estimators.base import Columns
from sabermart.estimators.execution.transitions import Arrays, TransitionModel
from sabermart.estimators.splines import hats

GROUND_BALL_DEGREES = 10
HITS = ("single_prob", "double_prob", "triple_prob", "home_run_prob")


@dataclass(frozen=True)
class PlacedTransitions(TransitionModel):
    name = "placed_transitions"
    inputs: ClassVar[tuple[str, ...]] = (
        *("start_code", "launch_speed", "launch_angle", "spray_angle", "carry_ft", "hang_time_s", "bats_left"),
        *("is_bunt", "is_full_count", "is_infield_strategic", "is_infield_shaded", "out_prob", *HITS),
    )
    # Ground outs and air outs are told apart.
    kinds = (0, 0, 1, 2, 3, 4)

    folds: int = 5
    penalty: float = 3

    def kind_of(self, rows: Columns) -> np.ndarray:
        return rows["bases_gained"] + ((rows["bases_gained"] > 0) | (rows["launch_angle"] >= GROUND_BALL_DEGREES))

    def design(self, rows: Columns) -> np.ndarray:
        on_ground = rows["launch_angle"] < GROUND_BALL_DEGREES
        terms = [
            *on_ground * hats(rows["spray_angle"], [-50, -38, -28, -20, -10, 0, 10, 20, 28, 38, 50]),
            *on_ground * hats(rows["launch_speed"], [35, 60, 75, 90, 110]),
            *on_ground * hats(rows["launch_angle"], [-50, -15, 0, 10]),
            *~on_ground * hats(rows["spray_angle"], [-45, -22, 0, 22, 45]),
            *~on_ground * hats(rows["carry_ft"], [80, 160, 220, 270, 320, 400]),
            *~on_ground * hats(rows["hang_time_s"], [1, 2.5, 4, 6]),
            *(rows[name] for name in ("out_prob", *HITS[:2])),
            *rows["single_prob"] * hats(rows["spray_angle"], [-40, -15, 15, 40]),
            *rows["single_prob"] * hats(rows["launch_speed"], [50, 75, 95, 110]),
            *rows["double_prob"] * hats(rows["spray_angle"], [-40, 0, 40]),
            *(np.log(rows[name] + 1e-3) / 4 + 0.5 for name in ("out_prob", *HITS)),
            rows["is_bunt"],
            on_ground * rows["bats_left"],
            on_ground * rows["is_infield_strategic"],
            on_ground * rows["is_infield_shaded"] * (rows["bats_left"] - 0.5),
            # Runners go with the pitch on a full count.
            on_ground * rows["is_full_count"],
            ~on_ground * rows["is_full_count"],
        ]
        return np.array(terms, np.float32)

    def kind_probs(self, model: Arrays, rows: Columns) -> np.ndarray:
        on_ground = rows["launch_angle"] < GROUND_BALL_DEGREES
        outs = [rows["out_prob"] * on_ground, rows["out_prob"] * ~on_ground]
        return np.array([*outs, *(rows[name] for name in HITS)], np.float32)
