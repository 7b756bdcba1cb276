"""The columns of `int_pitch_quality_rows`, grouped by what they say about a pitch."""

import numpy as np

from sabermart.estimators.base import Columns

# In the order of their integer codes.
CATEGORIES = ("primary_fastball", "secondary_fastball", "offspeed", "bendy")
EVENTS = ("ball", "called_strike", "hit_by_pitch", "whiff", "foul", "in_play")
CONTACT_OUTCOMES = ("out", "single", "double", "triple", "home_run")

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

STUFF_INPUTS = ("category", *CONTEXT, *PHYSICAL)
ALL_INPUTS = (*STUFF_INPUTS, *LOCATION)


def category_means(rows: Columns) -> Columns:
    """Each measurement's mean in each category, or zero where the rows never have it."""
    means = {}
    for name in (*PHYSICAL, *LOCATION):
        known = np.isfinite(rows[name])
        sums, counts = (
            np.bincount(rows["category"], weights, len(CATEGORIES))
            for weights in (np.where(known, rows[name], 0), known)
        )
        means[name] = (sums / np.maximum(counts, 1)).astype(np.float32)
    return means


def filled(rows: Columns, means: Columns) -> Columns:
    """A missing measurement becomes its category's mean. CatBoost would take it for the lowest possible."""
    return rows | {
        name: np.where(known, rows[name], means[name][rows["category"]])
        for name in means.keys() & rows.keys()
        if not (known := np.isfinite(rows[name])).all()
    }


def by_category(rows: Columns) -> dict[str, np.ndarray]:
    """The row numbers of each category that has any."""
    numbers = {name: np.flatnonzero(rows["category"] == code) for code, name in enumerate(CATEGORIES)}
    return {name: chosen for name, chosen in numbers.items() if len(chosen)}


def count_cells(rows: Columns) -> np.ndarray:
    """A number for each combination of category and count."""
    return 12 * rows["category"].astype(int) + 3 * rows["balls"] + rows["strikes"]


def count_means(rows: Columns, chosen: np.ndarray, values: np.ndarray, prior: float) -> np.ndarray:
    """The mean of the chosen rows' values in each count cell. A thin cell leans on the mean of all."""
    cells, size, leaning = count_cells(rows)[chosen], 12 * len(CATEGORIES), 20
    overall = (values[chosen].sum(dtype=float) + prior) / (len(cells) + 1)
    return (np.bincount(cells, values[chosen], size) + leaning * overall) / (np.bincount(cells, None, size) + leaning)
