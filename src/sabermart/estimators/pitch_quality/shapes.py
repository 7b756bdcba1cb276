"""The shapes that each type of pitch takes, and which of them goes with a pitcher's slot and fastball."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, TooLittleData, matrix, pack, unpack
from sabermart.estimators.codes import COMMON_PITCHES
from sabermart.estimators.evaluation import Evaluation, evaluate_values
from sabermart.estimators.scaling import RIDGE, completed, scales_of, standardised

SHAPE = ("speed", "arm_side_break", "vertical_break", "spin_rate")
TRAITS = (*SHAPE, "axis_differential", "spin_efficiency", "release_height", "release_side", "extension", "arm_angle")
ARM = ["season", "pitcher_id", "is_left_handed"]
# A shape is unfamiliar past this share of the pitchers who throw it.
FAMILIAR = 0.998
FOLDS = 5


@dataclass(frozen=True)
class PitchShapes(Estimator):
    """`predict` takes a fastball's traits and another pitch's code, and gives that pitch's likely traits."""

    name = "pitch_shapes"
    family = "pitch_quality"
    key = ("game_pk", "pitcher_id", "is_left_handed", "pitch_code")
    inputs = TRAITS
    targets = ("pitches", "is_primary")
    outputs = dict.fromkeys((*TRAITS, "share_of_pitchers"), "double")
    is_forecast = True

    min_rows: int = 500
    min_pitches: int = 30
    min_pitchers: int = 10

    def fit(self, rows: Columns) -> Fitted:
        arsenals = self._arsenals(pd.DataFrame(rows).astype(float))
        fastballs = arsenals[arsenals.is_primary > 0.5].sort_values("pitches", kind="stable").groupby(ARM).tail(1)
        pairs = arsenals.merge(fastballs, on=ARM, suffixes=("", "_fastball")).query("pitch_code != pitch_code_fastball")
        arrays = self._pair_scales(pairs)
        if not arrays:
            raise TooLittleData(f"needs {self.min_pitchers} pitchers who threw one type {self.min_pitches} times")
        for code, same_type in arsenals.groupby("pitch_code"):
            if len(same_type) >= self.min_pitchers:
                name, shapes = COMMON_PITCHES[int(code)], same_type[list(SHAPE)].to_numpy()
                arrays[f"{name}.share"] = np.array(len(same_type) / len(fastballs))
                arrays[f"{name}.range"] = same_type[list(TRAITS)].quantile([1 - FAMILIAR, FAMILIAR]).to_numpy()
                arrays[f"{name}.shape"] = scales = scales_of(shapes)
                arrays[f"{name}.farthest"] = np.quantile(_distances(shapes, scales), FAMILIAR)
        return Fitted({"shapes.npz": pack(arrays)}, self._evaluate(pairs))

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        arrays = unpack(artifacts["shapes.npz"])
        shares = [arrays.get(f"{COMMON_PITCHES[int(code)]}.share", np.nan) for code in rows["pitch_code"]]
        likely = _likely(arrays, rows["pitch_code"], matrix(rows, TRAITS))
        return dict(zip(self.outputs, (*likely.T, np.array(shares, float)), strict=True))

    def unfamiliar(self, artifacts: Artifacts, pitch_code: int, traits: dict[str, float]) -> str | None:
        """How a pitch differs from those of its type that were learned from, if it does."""
        arrays, name = unpack(artifacts["shapes.npz"]), COMMON_PITCHES[pitch_code]
        if pitch_code < 0 or f"{name}.range" not in arrays:
            return "few pitchers throw this type"
        for trait, (low, high) in zip(TRAITS, arrays[f"{name}.range"].T, strict=True):
            if traits[trait] < low or traits[trait] > high:
                return f"{trait.replace('_', ' ')} is outside {low:.4g} to {high:.4g}"
        if (
            _distances(np.array([[traits[trait] for trait in SHAPE]]), arrays[f"{name}.shape"])
            > arrays[f"{name}.farthest"]
        ):
            return "this speed, break and spin do not go together"
        return None

    def _arsenals(self, outings: pd.DataFrame) -> pd.DataFrame:
        """A row per arm, season and type, with each trait's mean over the pitches that measured it."""
        outings = outings[outings.pitch_code >= 0].set_index([*ARM, "pitch_code"])
        values, groups = outings[[*TRAITS, "is_primary"]], outings.index.names
        totals, counts = (part.mul(outings.pitches, axis=0).groupby(groups).sum() for part in (values, values.notna()))
        arsenals = (totals / counts).assign(pitches=counts.is_primary).reset_index()
        return arsenals[arsenals.pitches >= self.min_pitches]

    def _pair_scales(self, pairs: pd.DataFrame) -> Columns:
        columns = [*(f"{trait}_fastball" for trait in TRAITS), *TRAITS]
        return {
            f"{COMMON_PITCHES[int(code)]}.pair": scales_of(same_type[columns].to_numpy())
            for code, same_type in pairs.groupby("pitch_code")
            if len(same_type) >= self.min_pitchers
        }

    def _evaluate(self, pairs: pd.DataFrame) -> list[Evaluation]:
        """The breaks, in feet, of pitchers whom the regressions never saw."""
        is_held_out = pairs.pitcher_id % FOLDS == 0
        held_out = pairs[is_held_out]
        fastballs = held_out[[f"{trait}_fastball" for trait in TRAITS]].to_numpy()
        likely = _likely(self._pair_scales(pairs[~is_held_out]), held_out.pitch_code.to_numpy(), fastballs)
        known = ~np.isnan(likely[:, 0])
        return [
            evaluate_values(name, likely[known, TRAITS.index(name)] / 12, held_out[name].to_numpy()[known] / 12, "feet")
            for name in ("arm_side_break", "vertical_break")
            if known.any()
        ]


def _likely(arrays: Columns, codes: np.ndarray, fastballs: np.ndarray) -> np.ndarray:
    """A regression of the pitch's traits on the fastball's. NaN for a type that too few throw."""
    pairs = np.hstack([fastballs, np.full(fastballs.shape, np.nan)])
    for code in np.unique(codes):
        if (name := f"{COMMON_PITCHES[int(code)]}.pair") in arrays:
            pairs[codes == code] = completed(pairs[codes == code], arrays[name])
    return pairs[:, len(TRAITS) :]


def _distances(shapes: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """Mahalanobis's, squared."""
    scores = standardised(shapes, scales)
    return (scores * np.linalg.solve(scales[2:] + RIDGE * np.eye(len(SHAPE)), scores.T).T).sum(axis=1)
