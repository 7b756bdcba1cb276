"""The columns of `int_pitch_features`, grouped by what they say about a pitch."""

import numpy as np

from sabermart.estimators.base import Columns, matrix, subset
from sabermart.estimators.codes import COMMON_PITCHES, PITCH_CATEGORIES
from sabermart.estimators.scaling import SAMPLE_ROWS, completed, scales_of

# Metric to the prefix of its output columns.
PREFIXES = {"stuff_pro": "stuff_", "pitch_pro": ""}

CONTEXT = ("season", "balls", "strikes", "is_same_side", "is_left_handed")
# An `outing_` input is the pitcher's average for that pitch type in that game.
DRIVERS = {
    "velocity": ("speed", "perceived_speed", "fastball_speed", "speed_gap", "outing_speed"),
    "movement": (
        *("horizontal_break", "vertical_break", "horizontal_break_gap", "vertical_break_gap", "break_across_arm"),
        *("spin_rate", "spin_efficiency", "axis_differential"),
        *("outing_horizontal_break", "outing_vertical_break"),
        *("outing_spin_rate", "outing_spin_efficiency", "outing_axis_differential"),
    ),
    "release": (
        *("height_in", "release_side", "release_height", "extension", "arm_angle"),
        *("central_vertical_approach", "central_horizontal_approach"),
        *("outing_release_side", "outing_release_height", "outing_extension", "outing_arm_angle"),
    ),
}
# These say where the pitch went, alone or together, so StuffPro never sees them.
LOCATION = (
    *("vx0", "vy0", "vz0", "ax", "ay", "az", "vertical_approach", "horizontal_approach"),
    *("plate_side", "plate_height", "plate_inside", "height_in_zone", "distance_from_zone", "distance_from_middle"),
)

PHYSICAL = tuple(name for names in DRIVERS.values() for name in names)
THIS_PITCH = tuple(name for name in PHYSICAL if not name.startswith("outing_"))
OUTING_AVERAGE = ("height_in", "fastball_speed", *(name for name in PHYSICAL if name.startswith("outing_")))
OUTING_AND_PLACE = ("season", "is_same_side", *OUTING_AVERAGE, "plate_inside", "height_in_zone")

# `break_across_arm` is worked out here, since it must follow an estimated arm angle.
MEASURED = ("is_left_handed", *(name for name in PHYSICAL if name != "break_across_arm"))
STUFF_INPUTS = ("category", "pitch_code", *dict.fromkeys((*CONTEXT, *MEASURED)))
ALL_INPUTS = (*STUFF_INPUTS, *LOCATION)
# A group's gaps are estimated from that group alone, so that StuffPro learns nothing of location from them.
GROUPS = {"stuff": MEASURED, "location": (*MEASURED, *LOCATION)}
SHOULDER_FT = 4.5


def category_scales(rows: Columns) -> Columns:
    """By group of inputs and category, what `filled` estimates from."""
    scales: Columns = {}
    for code, category in enumerate(PITCH_CATEGORIES):
        chosen = np.flatnonzero(rows["category"] == code)
        # A category that the rows lack borrows from them all.
        chosen = chosen if len(chosen) else np.arange(len(rows["category"]))
        sample = subset(rows, chosen[:: 1 + len(chosen) // SAMPLE_ROWS])
        scales |= {f"{group}.{category}": scales_of(_with_hints(sample, names)) for group, names in GROUPS.items()}
    return scales


def filled(rows: Columns, scales: Columns) -> Columns:
    """A missing measurement is estimated from the others. CatBoost would take it for the lowest possible."""
    rows = dict(rows)
    for group, names in GROUPS.items():
        gaps = {name: lacks for name in names if name in rows and (lacks := np.isnan(rows[name])).any()}
        if not gaps:
            continue
        rows |= {name: rows[name].copy() for name in gaps}
        is_incomplete = np.any(list(gaps.values()), axis=0)
        for category, chosen in by_category(rows).items():
            for block in np.array_split(chosen[is_incomplete[chosen]], 1 + len(chosen) // SAMPLE_ROWS):
                values = _with_hints({name: rows[name][block] for name in (*names, "pitch_code")}, names)
                estimates = completed(values, scales[f"{group}.{category}"])
                for name in gaps:
                    rows[name][block] = estimates[:, names.index(name)]
    arm = np.radians(rows["arm_angle"], dtype=float)
    across = rows["vertical_break"] * np.cos(arm) - rows["horizontal_break"] * np.sin(arm)
    return rows | {"break_across_arm": across.astype(np.float32)}


def _with_hints(rows: Columns, names: tuple[str, ...]) -> np.ndarray:
    """The inputs, then what a straight line through them would miss of an arm's angle and a ball's axis."""
    run, ride = rows["outing_horizontal_break"], rows["outing_vertical_break"]
    fastball_run, fastball_ride = (
        rows[f"{axis}_break"] - rows[f"{axis}_break_gap"] for axis in ("horizontal", "vertical")
    )
    hints = [
        np.arctan2(rows["outing_release_height"] - SHOULDER_FT, rows["outing_release_side"]),
        np.arctan2(fastball_run, fastball_ride),
        *(rows["pitch_code"] == code for code in range(len(COMMON_PITCHES))),
    ]
    for across, up in ((run, ride), (rows["horizontal_break"], rows["vertical_break"])):
        size = np.hypot(across, up) + 0.1
        hints += [size, across / size, up / size, across * up / size**2, (across**2 - up**2) / size**2]
    return np.hstack([matrix(rows, names), np.stack(hints, axis=1, dtype=np.float32)])


def by_category(rows: Columns) -> dict[str, np.ndarray]:
    """The row numbers of each category that has any."""
    numbers = {name: np.flatnonzero(rows["category"] == code) for code, name in enumerate(PITCH_CATEGORIES)}
    return {name: chosen for name, chosen in numbers.items() if len(chosen)}


def count_cells(rows: Columns) -> np.ndarray:
    """A number for each combination of category and count."""
    return 12 * rows["category"].astype(int) + 3 * rows["balls"] + rows["strikes"]


def count_means(rows: Columns, chosen: np.ndarray, values: np.ndarray, prior: float) -> np.ndarray:
    """The mean of the chosen rows' values in each count cell. A thin cell leans on the mean of all."""
    cells, size, leaning = count_cells(rows)[chosen], 12 * len(PITCH_CATEGORIES), 20
    overall = (values[chosen].sum(dtype=float) + prior) / (len(cells) + 1)
    return (np.bincount(cells, values[chosen], size) + leaning * overall) / (np.bincount(cells, None, size) + leaning)
