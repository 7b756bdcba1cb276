"""What columns and codes are called on screen, and how their numbers are written."""

import re
from typing import Any

import pandas as pd

PERCENT = "%.1f%%"

# Column: label and printf format. Any other column, a user's own included, is named after itself.
COLUMNS = {
    "accuracy": ("Accuracy", PERCENT),
    "accuracy_above_expected": ("Accuracy above expected", "%+.2f%%"),
    "arm_side_break_in": ("Arm-side break, in", "%.1f"),
    "batters_faced": ("Batters faced", "%d"),
    "batting_average": ("AVG", "%.3f"),
    "chase_rate": ("Chase rate", PERCENT),
    "correlation": ("Correlation", "%.2f"),
    "edge_extra_strikes_per_100": ("Extra strikes per 100 on edges", "%+.1f"),
    "execution_score": ("Execution Score", "%+.2f"),
    "execution_score_flat": ("Execution Score", "%+.3f"),
    "expected_accuracy": ("Expected accuracy", PERCENT),
    "expected_execution_score": ("Expected Execution", "%+.2f"),
    "expected_execution_score_flat": ("Expected Execution", "%+.3f"),
    "expected_home_runs": ("Expected HR", "%.1f"),
    "expected_strike_difference": ("Expected strike difference", "%+.1f"),
    "expected_whiff_rate": ("Expected whiffs", PERCENT),
    "extra_strikes": ("Extra strikes", "%+.1f"),
    "extra_strikes_per_100": ("Extra strikes per 100", "%+.2f"),
    "fip": ("FIP", "%.2f"),
    "framing_runs": ("Framing runs", "%+.1f"),
    "framing_runs_per_1000": ("Framing runs per 1,000", "%+.2f"),
    "framing_runs_sd": ("SD of framing runs", "%.1f"),
    "half_inning": ("Inning", "%s"),
    "hard_hit_rate": ("Hard-hit rate", PERCENT),
    "home_runs": ("HR", "%d"),
    "home_win_prob_after": ("Home win", PERCENT),
    "induced_vertical_break_in": ("Vertical break, in", "%.1f"),
    "innings": ("Innings", "%.1f"),
    "launch_angle": ("Angle, °", "%.0f"),
    "launch_speed": ("Exit mph", "%.1f"),
    "leverage_index": ("Leverage", "%.2f"),
    "location_pro": ("LocationPro", "%+.2f"),
    "loss_explained": ("Loss explained", PERCENT),
    "luck": ("Luck", "%+.3f"),
    "mean_launch_angle": ("Mean launch angle, °", "%.1f"),
    "mean_launch_speed": ("Mean exit velocity, mph", "%.1f"),
    "on_base_percentage": ("OBP", "%.3f"),
    "pitch_pro": ("PitchPro", "%+.2f"),
    "placed_execution_score": ("Placed score", "%+.2f"),
    "placed_execution_score_flat": ("Placed score", "%+.3f"),
    "plate_appearances": ("PA", "%d"),
    "projected_ra9": ("Projected RA9", "%.2f"),
    "projected_wobacon": ("Projected wOBAcon", "%.3f"),
    "qc_plus": ("QC+", "%.1f"),
    "qc_plus_neutral": ("Park-neutral QC+", "%.1f"),
    "ra9": ("RA9", "%.2f"),
    "release_speed": ("Speed, mph", "%.1f"),
    "run_value_per_100": ("Actual runs per 100", "%+.2f"),
    "runs_saved": ("Runs saved", "%+.1f"),
    "slugging_percentage": ("SLG", "%.3f"),
    "strikeout_rate": ("Strikeout rate", PERCENT),
    "stuff_pro": ("StuffPro", "%+.2f"),
    "stuff_whiff_rate": ("Whiffs expected from stuff", PERCENT),
    "swing_rate": ("Swing rate", PERCENT),
    "usage": ("Usage", PERCENT),
    "walk_rate": ("Walk rate", PERCENT),
    "whiff_rate": ("Whiff rate", PERCENT),
    "woba_luck": ("wOBA luck", "%+.3f"),
    "wpa": ("WPA", "%+.3f"),
    "zone_size_sq_in": ("Zone size, sq in", "%.0f"),
}

SPELLINGS = {"woba": "wOBA", "qc plus": "QC+", "stuff pro": "StuffPro", "pitch pro": "PitchPro", "ra9": "RA9"}

# Code: name and colour. The colours follow Baseball Savant's, which analysts know by sight.
PITCH_TYPES = {
    "FF": ("Four-seam", "#d22d49"),
    "SI": ("Sinker", "#fe9d00"),
    "FC": ("Cutter", "#933f2c"),
    "CH": ("Changeup", "#1dbe3a"),
    "FS": ("Splitter", "#3bacac"),
    "FO": ("Forkball", "#55ccab"),
    "SC": ("Screwball", "#60db33"),
    "SL": ("Slider", "#c3bd0e"),
    "ST": ("Sweeper", "#b8862d"),
    "SV": ("Slurve", "#93afd4"),
    "CU": ("Curveball", "#00b5d1"),
    "KC": ("Knuckle curve", "#6236cd"),
    "CS": ("Slow curve", "#0068ff"),
    "KN": ("Knuckleball", "#3c44cd"),
    "EP": ("Eephus", "#555555"),
}


def label(column: str) -> str:
    if column in COLUMNS:
        return COLUMNS[column][0]
    if column.endswith("_percentile"):
        return f"{label(column.removesuffix('_percentile'))} percentile"
    words = column.replace("_", " ").capitalize()
    return re.sub("|".join(SPELLINGS), lambda match: SPELLINGS[match[0].lower()], words, flags=re.IGNORECASE)


def percentile_of(column: str) -> str:
    """The name that the season tables give to a metric's percentile."""
    return f"{column.removesuffix('_flat')}_percentile"


def number_format(column: str, values: pd.Series) -> tuple[str, int]:
    """A printf format, and what to multiply by first."""
    whole = (values.dropna() % 1 == 0).all()
    spec = COLUMNS[column][1] if column in COLUMNS else "%d" if whole else "%.1f" if values.abs().max() > 20 else "%.3f"
    return spec, 100 if spec.endswith("%%") else 1


def written(column: str, value: Any) -> str:
    if pd.isna(value):
        return "n/a"
    spec, scale = number_format(column, pd.Series([value]))
    return spec % (value * scale)


def pitch_name(code: str) -> str:
    return PITCH_TYPES[code][0] if code in PITCH_TYPES else code


def pitch_colour(name: str) -> str:
    return dict(PITCH_TYPES.values()).get(name, "#8a8f98")
