"""The transition model behind luck. It knows a ball's speed and angle and who hit it, and never where it went."""

from dataclasses import dataclass

import numpy as np

from sabermart.estimators.base import Columns
from sabermart.estimators.execution.placed import GROUND_BALL_DEGREES, HITS, PlacedTransitions
from sabermart.estimators.splines import hats


@dataclass(frozen=True)
class DeservedTransitions(PlacedTransitions):
    name = "deserved_transitions"
    inputs = ("start_code", "launch_speed", "launch_angle", "bats_left", "is_bunt", "is_full_count", "out_prob", *HITS)

    folds: int = 2
    penalty: float = 10

    def design(self, rows: Columns) -> np.ndarray:
        on_ground = rows["launch_angle"] < GROUND_BALL_DEGREES
        terms = [
            *on_ground * hats(rows["launch_speed"], [45, 75, 105]),
            *on_ground * hats(rows["launch_angle"], [-45, -15, 10]),
            *~on_ground * hats(rows["launch_speed"], [70, 100]),
            *~on_ground * hats(rows["launch_angle"], [10, 30, 55]),
            rows["is_bunt"],
            on_ground * rows["bats_left"],
            on_ground * rows["is_full_count"],
        ]
        return np.array(terms, np.float32)
