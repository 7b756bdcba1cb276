"""Next season's RA9: a blend of a pitcher's grades and his results, each shrunk for sample size.

How far to shrink each measure, and what each result is worth, is learned from how one half of a
season foretells the other. The grades are runs already and count at face value: their models have
seen both halves, so a regression would trust them too much.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, Term, TooLittleData, pack, unpack
from sabermart.estimators.evaluation import evaluate_values

GRADES = ("stuff_runs", "pitch_runs")
# With the only sign that each one's worth may take: 1 where more of it means more runs.
RESULTS = {
    "strikeouts": -1,
    "walks": 1,
    "earned_strikes": -1,
    "ground_balls": -1,
    "hard_air_balls": 1,
    "runs": 1,
    "club_runs": 1,
}
MEASURES = (*GRADES, *RESULTS)
# A half-season that counts toward `min_pitchers`, and toward the held-out loss.
REGULAR_BATTERS = 30
# By this many batters, a half-season's runs miss the forecast as much through skill as through luck.
BATTERS_TO_OUTWEIGH_LUCK = 600
# By this many, a record shows about half of what a full one would.
BATTERS_TO_HALF_KNOW = 100
FOLDS = 5


@dataclass(frozen=True)
class PitcherProjection(Estimator):
    """`fit` takes each measure's total in each outing; `predict` takes a record's rates above the league."""

    name = "pitcher_projection"
    family = "projections"
    key = ("game_pk", "pitcher_id")
    inputs = ("batters_faced", *MEASURES)
    targets = ("outs", "day", "club")
    outputs: ClassVar = dict.fromkeys(("ra9_above_league", "skill_sd", "luck_sd_per_inning"), "double")
    earlier_seasons = 2
    is_forecast = True

    min_rows: int = 500
    min_pitchers: int = 40
    stuff_pro_weight: float = 0.15
    pitch_pro_weight: float = 0.3
    results_weight: float = 0.55
    ridge: float = 0.3
    # What a winter does, which halves of a season cannot show: the share of a lead that survives it,
    # and the standard deviation of the change in true RA9.
    carry_over: float = 0.9
    yearly_drift: float = 0.35

    def fit(self, rows: Columns) -> Fitted:
        outings = pd.DataFrame(rows).astype(float)
        known, later = _halves(outings)
        is_regular = (known.batters_faced >= REGULAR_BATTERS) & (later.batters_faced >= REGULAR_BATTERS)
        if known[is_regular].index.unique("pitcher_id").size < self.min_pitchers:
            raise TooLittleData(
                f"needs {self.min_pitchers} pitchers who faced {REGULAR_BATTERS} batters in each half of a season"
            )
        blend = self._fit_blend(known, later)
        per_nine = 27 * outings.batters_faced.sum() / outings.outs.sum()

        fold = known.index.codes[known.index.names.index("pitcher_id")] % FOLDS
        held_out = np.empty(len(known))
        for left_out in (fold == index for index in range(FOLDS)):
            others = self._fit_blend(known[~left_out], later[~left_out])
            held_out[left_out] = _runs_per_batter(others, _columns(known[left_out]))

        luck = (_excess_runs(outings) ** 2).sum() / outings.batters_faced.sum()
        seen = np.average(held_out**2, weights=known.batters_faced)
        misses = (later.excess_runs - held_out) ** 2 - luck / later.batters_faced
        # The misses are mostly luck, so what is left of them can come out at nothing.
        unseen = max(np.average(misses, weights=later.batters_faced**2), seen / 4)
        scales = {"per_nine": per_nine, "luck": luck, "seen": seen, "unseen": unseen}

        league, forward = 27 * outings.runs.sum() / outings.outs.sum(), is_regular & ~known.is_late
        predicted, observed = (league + per_nine * np.asarray(runs)[forward] for runs in (held_out, later.excess_runs))
        return Fitted(
            {"blend.npz": pack(blend | {name: np.array(value) for name, value in scales.items()})},
            [evaluate_values("late season", predicted, observed, "ra9")],
            [Term(part, name, float(blend[part][index])) for part in blend for index, name in enumerate(MEASURES)],
        )

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        blend = unpack(artifacts["blend.npz"])
        per_nine = blend["per_nine"]
        not_yet_seen = blend["seen"] * BATTERS_TO_HALF_KNOW / (rows["batters_faced"] + BATTERS_TO_HALF_KNOW)
        return {
            "ra9_above_league": self.carry_over * per_nine * _runs_per_batter(blend, rows),
            "skill_sd": np.sqrt(per_nine**2 * (blend["unseen"] + not_yet_seen) + self.yearly_drift**2),
            "luck_sd_per_inning": np.full(len(not_yet_seen), np.sqrt(9 * per_nine * blend["luck"])),
        }

    def _fit_blend(self, known: pd.DataFrame, later: pd.DataFrame) -> Columns:
        """For each measure: the batters at which it is half trusted, and its runs per unit."""
        first, second = known[list(MEASURES)].to_numpy(), later[list(MEASURES)].to_numpy()
        precision = (1 / (1 / known.batters_faced + 1 / later.batters_faced)).to_numpy()
        noise = ((first - second) ** 2 * precision[:, None]).mean(axis=0)
        skill = np.average(first * second, axis=0, weights=precision)
        half_trust = np.clip(noise / np.maximum(skill, 1e-12), 1, 3_000)

        results = _shrunk(_columns(known), half_trust)[:, len(GRADES) :]
        weights = (later.batters_faced / (later.batters_faced + BATTERS_TO_OUTWEIGH_LUCK)).to_numpy()
        spreads = np.sqrt(np.average(results**2, axis=0, weights=weights))
        # A measure that the files lack never varies.
        units = np.array(list(RESULTS.values())) / np.where(spreads > 1e-12, spreads, np.inf)
        ridge = Ridge(self.ridge * weights.sum(), positive=True, tol=1e-10)
        worth = units * ridge.fit(results * units, later.excess_runs, sample_weight=weights).coef_
        runs = np.array([self.stuff_pro_weight, self.pitch_pro_weight, *(self.results_weight * worth)])
        return {"half_trust_batters": half_trust, "runs_per_unit": runs}


def _excess_runs(outings: pd.DataFrame) -> pd.Series:
    """Runs beyond what the league allows in as many outs."""
    league = outings.groupby("season")[["runs", "outs"]].transform("sum")
    return outings.runs - outings.outs * league.runs / league.outs.clip(lower=1)


def _halves(outings: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each half-season's rates above the league, and row for row those of the same pitcher's other half."""
    outings = outings.assign(
        is_late=outings.day > outings.groupby("season").day.transform("median"), excess_runs=_excess_runs(outings)
    )
    club = outings.groupby(["season", "is_late", "club"])[["club_runs", "batters_faced"]].transform("sum")
    outings["club_runs"] = outings.batters_faced * club.club_runs / club.batters_faced

    rates = [*MEASURES, "excess_runs"]
    totals = outings.groupby(["season", "pitcher_id", "is_late"])[["batters_faced", *rates]].sum()
    league = totals.groupby(["season", "is_late"]).transform("sum")
    totals[rates] = totals[rates].div(totals.batters_faced, axis=0) - league[rates].div(league.batters_faced, axis=0)
    paired = totals[totals.groupby(["season", "pitcher_id"]).batters_faced.transform("size") == 2].reset_index(2)
    return paired, paired.iloc[np.arange(len(paired)) ^ 1]


def _columns(halves: pd.DataFrame) -> Columns:
    return {name: halves[name].to_numpy() for name in PitcherProjection.inputs}


def _shrunk(records: Columns, half_trust: np.ndarray) -> np.ndarray:
    batters = records["batters_faced"][:, None]
    return np.column_stack([records[name] for name in MEASURES]) * batters / (batters + half_trust)


def _runs_per_batter(blend: Columns, records: Columns) -> np.ndarray:
    return _shrunk(records, blend["half_trust_batters"]) @ blend["runs_per_unit"]
