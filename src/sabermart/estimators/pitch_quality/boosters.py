"""CatBoost models that each add a correction to a starting estimate."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from catboost import CatBoost, Pool

from sabermart.estimators.base import Columns, Estimator
from sabermart.estimators.pitch_quality.inputs import ALL_INPUTS, DRIVERS

# With fewer rows than this, the starting estimate stands.
MIN_ROWS = 200
SPLITTING_ROWS, BINNED_ROWS = 80_000, 20_000
# Other things equal, more of these never helps the batter.
HELPS_PITCHER = ("speed", "perceived_speed", "fastball_speed", "extension")


@dataclass(frozen=True)
class PitchModel(Estimator):
    family = "pitch_quality"
    inputs = ALL_INPUTS
    is_forecast = True

    # Multiplies every booster's trees.
    effort: float = 1.0
    # The boosters are sized for this many rows. Fewer get fewer, gentler trees, or they would learn noise.
    ample_rows: int = 600_000

    def effort_for(self, rows: Columns) -> float:
        return self.effort * min(len(rows["category"]) / self.ample_rows, 1) ** 0.5


@dataclass(frozen=True)
class Booster:
    inputs: tuple[str, ...]
    trees: int
    learning_rate: float
    depth: int = 6
    leaf_penalty: float = 3
    # 1 or -1 makes the correction rise or fall with every input in HELPS_PITCHER.
    direction: int = 0

    def fit(
        self, rows: Columns, chosen: np.ndarray, targets: np.ndarray, start: np.ndarray, effort: float
    ) -> bytes | None:
        """The contents of a .cbm file, or None with nothing to learn from. Boolean targets give log odds."""
        features, labels = _features(rows, self.inputs, chosen), targets[chosen]
        if len(chosen) < MIN_ROWS or labels.min() == labels.max() or (features == features[0]).all():
            return None
        settings: dict[str, object] = {
            "loss_function": "Logloss" if targets.dtype == bool else "RMSE",
            "iterations": max(round(self.trees * effort), 1),
            "learning_rate": self.learning_rate * min(effort**0.5, 1 / effort),
            "depth": self.depth,
            "l2_leaf_reg": self.leaf_penalty,
            # Splits are chosen on a sample of a large table. Leaves' values still come from every row.
            "bootstrap_type": "Bernoulli",
            "subsample": min(SPLITTING_ROWS / len(chosen), 1),
            "metric_period": self.trees,
            "boosting_type": "Plain",
            "leaf_estimation_iterations": 1,
            "random_strength": 0,
            "random_seed": 0,
            "thread_count": 1,
            "logging_level": "Silent",
            "allow_writing_files": False,
        }
        if self.direction:
            settings["monotone_constraints"] = [self.direction * (name in HELPS_PITCHER) for name in self.inputs]
            settings["model_shrink_rate"] = 0
        pool = Pool(
            features, labels.astype(np.float32), baseline=start[chosen], feature_names=list(self.inputs), thread_count=1
        )
        with TemporaryDirectory() as folder:
            path = Path(folder, "booster.cbm")
            borders = _saved_borders(features, path.with_suffix(".tsv"))
            model = CatBoost(settings | {"input_borders": borders}).fit(pool)
            if self.direction:
                model = _without_empty_leaves(model, path.with_suffix(".json"))
            # SHAP parses these again for every few rows, which would take most of its time. The card has the settings.
            model.get_metadata()["params"] = json.dumps({"loss_function": {"type": settings["loss_function"]}})
            model.save_model(str(path))
            return path.read_bytes()


def _saved_borders(features: np.ndarray, path: Path) -> str:
    """The edges of the inputs' bins, from a sample. CatBoost would sort ten times as many rows for them."""
    sample = Pool(features[:: 1 + len(features) // BINNED_ROWS], thread_count=1)
    sample.quantize(border_count=64)
    sample.save_quantization_borders(str(path))
    return str(path)


def _without_empty_leaves(model: CatBoost, path: Path) -> CatBoost:
    """A constraint gives values to leaves that no row reached, which SHAP would weigh by the batch it explains."""
    model.save_model(str(path), format="json")
    description = json.loads(path.read_text())
    for tree in description["oblivious_trees"]:
        tree["leaf_weights"] = [max(weight, 1) for weight in tree["leaf_weights"]]
    path.write_text(json.dumps(description))
    return CatBoost().load_model(str(path), format="json")


def correction(booster: bytes | None, rows: Columns, chosen: np.ndarray) -> np.ndarray:
    """What a stored booster adds to each chosen row."""
    if booster is None:
        return np.zeros(len(chosen))
    model, pool = _load(booster, rows, chosen)
    return model.predict(pool, prediction_type="RawFormulaVal", thread_count=1)


def contributions(booster: bytes | None, rows: Columns, chosen: np.ndarray) -> np.ndarray:
    """The SHAP values behind `correction`, summed into a column for each of DRIVERS."""
    if booster is None:
        return np.zeros((len(chosen), len(DRIVERS)))
    model, pool = _load(booster, rows, chosen)
    shap = model.get_feature_importance(pool, type="ShapValues", thread_count=1)[:, :-1]
    return np.stack([shap[:, np.isin(model.feature_names_, names)].sum(axis=1) for names in DRIVERS.values()], axis=1)


def _load(booster: bytes, rows: Columns, chosen: np.ndarray) -> tuple[CatBoost, Pool]:
    model = _model(booster)
    names = model.feature_names_
    return model, Pool(_features(rows, names, chosen), feature_names=names, thread_count=1)


@lru_cache(maxsize=128)
def _model(booster: bytes) -> CatBoost:
    return CatBoost().load_model(blob=booster)


def _features(rows: Columns, names: Iterable[str], chosen: np.ndarray) -> np.ndarray:
    """Laid out by column, which CatBoost reads without a copy."""
    return np.stack([rows[name][chosen] for name in names], dtype=np.float32, casting="unsafe").T
