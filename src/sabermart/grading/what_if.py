"""Changes a pitcher's real pitches, or adds a new one, and grades them again."""

import math
import threading
from collections.abc import Mapping
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from sabermart.errors import SabermartError
from sabermart.estimators.codes import COMMON_PITCHES
from sabermart.estimators.pitch_quality.shapes import TRAITS, PitchShapes
from sabermart.grading.bench import Bench

ALL_PITCHES = "all"
# He lacks a type that is less than this share of his pitches. One that fewer pitchers throw is not suggested.
LEAST_USAGE, LEAST_SHARE_OF_PITCHERS = 0.02, 0.08
# Runs per 100 pitches. Another pitch's grade is shown when the change moves it this far.
NOTICEABLE = 0.005
# More than this is a typing slip, or the new value in place of the change.
LARGEST = {
    "speed": 30,
    "arm_side_break": 40,
    "vertical_break": 40,
    "spin_rate": 2000,
    "release_height": 5,
    "release_side": 5,
    "extension": 3,
    "arm_angle": 90,
    "axis_differential": 180,
}


@dataclass(frozen=True)
class Change:
    """What to add to each pitch, in mph, inches, rpm, feet and degrees. None leaves it to follow from the rest."""

    speed: float | None = None
    arm_side_break: float | None = None
    vertical_break: float | None = None
    spin_rate: float | None = None
    release_height: float | None = None
    release_side: float | None = None
    extension: float | None = None
    arm_angle: float | None = None
    axis_differential: float | None = None

    def __post_init__(self) -> None:
        for name, amount in asdict(self).items():
            if amount is not None and not (math.isfinite(amount) and abs(amount) <= LARGEST[name]):
                raise SabermartError(
                    f"{name.replace('_', ' ')} is what to add to each pitch, at most {LARGEST[name]} either way, "
                    f"and not {amount}."
                )


CHANGES = pa.schema(
    {"pitch_type": pa.string(), "added_type": pa.string()} | {f"by_{name}": pa.float64() for name in LARGEST}
)


def require_one_question(pitch_type: str | None, change: Change, suggest: bool) -> None:
    if suggest and (pitch_type or change != Change()):
        raise SabermartError("Suggestions are of the pitches that he lacks, so they take no pitch type and no change.")
    if not suggest and not pitch_type:
        raise SabermartError("Name the pitch type to change, like SL, or ask for suggestions.")


class Pitcher:
    """One pitcher's season, on a bench that `pitchers.py` has laid out."""

    def __init__(self, bench: Bench, name: str, season: int) -> None:
        self.bench, self.name, self.season = bench, name, season
        self._busy = threading.Lock()
        self.grades, self.shapes = self._graded([])
        if self.grades.empty:
            raise SabermartError(f"{name} has no pitch that can be graded in {season}.")

    @property
    def fastball(self) -> pd.Series:
        if not self.shapes.primary_pitches.any():
            raise SabermartError(f"{self.name} has no fastball here to shape other pitches by.")
        return self.shapes.loc[self.shapes.primary_pitches.idxmax()]

    def is_simulated(self) -> bool:
        return bool(self.bench.table("real_pitches").filter("is_simulated").limit(1).fetchall())

    def answer(self, pitch_type: str | None, change: Change) -> pd.DataFrame:
        return self.what_if({pitch_type.upper(): change}) if pitch_type else self.suggest()

    def what_if(self, changes: Mapping[str, Change]) -> pd.DataFrame:
        """Before and after: the changed types, any other whose StuffPro moves with them, and all his pitches."""
        thrown = [name for name in dict.fromkeys(self.grades.pitch_type) if name != ALL_PITCHES]
        if lacking := [name for name in changes if name not in thrown]:
            raise SabermartError(f"{self.name} threw no {lacking[0]} in {self.season}, only {', '.join(thrown)}.")
        after, shapes = self._graded([_row(name, asdict(change)) for name, change in changes.items()])
        if len(after) != len(self.grades) or (after.pitches != self.grades.pitches).any():
            raise SabermartError(f"That change leaves some of {self.name}'s pitches with no speed.")
        is_changed = after.pitch_type.isin(list(changes))
        is_shown = (
            is_changed
            | (after.pitch_type == ALL_PITCHES)
            | ((after.stuff_pro - self.grades.stuff_pro).abs() >= NOTICEABLE)
        )
        order = [*after.index[is_changed], *after.index[is_shown & ~is_changed]]
        scenarios = {
            "before": self._warned(self.grades.loc[order], self.shapes),
            "after": self._warned(after.loc[order], shapes),
        }
        both = pd.concat(scenarios, names=["scenario"]).reset_index(0)
        return both.iloc[np.arange(len(both)).reshape(2, -1).T.ravel()].reset_index(drop=True)

    def suggest(self) -> pd.DataFrame:
        """The types that he lacks, as pitchers with his slot and fastball throw them, best first."""
        fastball = self.fastball
        arm = self.grades[self.grades.pitcher_hand == fastball.pitcher_hand]
        lacking = [name for name in COMMON_PITCHES if not (arm.usage[arm.pitch_type == name] >= LEAST_USAGE).any()]
        rows = {trait: np.full(len(lacking), fastball[trait], float) for trait in TRAITS}
        rows["pitch_code"] = np.array([COMMON_PITCHES.index(name) for name in lacking])
        likely = pd.DataFrame(self.bench.yardstick.fit(PitchShapes.name, self.season).predict(rows), index=lacking)
        likely = likely[(likely.share_of_pitchers >= LEAST_SHARE_OF_PITCHERS) & likely.speed.notna()]
        return self.added(likely).sort_values("stuff_pro", ignore_index=True)

    def added(self, shapes: pd.DataFrame) -> pd.DataFrame:
        """The StuffPro of new pitches, from a row of traits for each type. They vary as his fastball does."""
        fastball = self.fastball
        gaps = shapes[list(LARGEST)] - fastball[list(LARGEST)].astype(float)
        changes = [_row(fastball.pitch_type, gap.dropna().to_dict(), name) for name, gap in gaps.iterrows()]
        grades, shapes = self._graded(changes)
        is_added = grades.pitch_type.isin(gaps.index) & (grades.pitcher_hand == fastball.pitcher_hand)
        grades = self._warned(grades[is_added], shapes)
        return grades.drop(columns=["pitches", "usage", *grades.filter(regex="^(pitch|location)_pro")])

    def _graded(self, changes: list[dict[str, object]]) -> tuple[pd.DataFrame, pd.DataFrame]:
        with self._busy:
            self.bench.put("changes", pa.Table.from_pylist(changes, CHANGES))
            grades, shapes = (self.bench.read(name).df() for name in ("grades_by_arsenal", "shapes"))
        return grades.fillna({"pitch_type": ALL_PITCHES}), shapes

    def _warned(self, grades: pd.DataFrame, shapes: pd.DataFrame) -> pd.DataFrame:
        fit = self.bench.yardstick.fit(PitchShapes.name, self.season)
        by_type = {(shape["pitcher_hand"], shape["pitch_type"]): shape for shape in shapes.to_dict("records")}
        found = (by_type.get(key) for key in zip(grades.pitcher_hand, grades.pitch_type, strict=True))
        causes = [shape and PitchShapes().unfamiliar(fit.artifacts, shape["pitch_code"], shape) for shape in found]
        return grades.assign(unfamiliar_reason=pd.array(causes, "string"))


def _row(pitch_type: str, amounts: Mapping[str, float | None], added_type: str | None = None) -> dict[str, object]:
    return {"pitch_type": pitch_type, "added_type": added_type, **{f"by_{name}": amounts[name] for name in amounts}}
