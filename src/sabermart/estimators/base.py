"""What every estimator looks like to the code that stores its fits and scores games with them."""

import io
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

import numpy as np

from sabermart.estimators.evaluation import Evaluation

# Numeric columns of equal length, sorted by key. NULL arrives as NaN.
Columns = dict[str, np.ndarray]
# File name to contents, each in its library's own format (.cbm, .ubj, .npz). Never a pickle.
Artifacts = dict[str, bytes]
# NumPy parses a file's header as Python, which 3.11 cannot safely do in two threads at once.
_reading_arrays = threading.Lock()


class CannotFit(Exception):
    """Raised by `fit`. The model is left unfitted, and the message reaches `model_status`."""


class TooLittleData(CannotFit):
    """The message says what is needed."""


class NotConverged(CannotFit):
    """A solver ran out of steps, so its numbers are not the model's."""


@dataclass(frozen=True)
class Term:
    """A fitted quantity that SQL should see: a player's effect, a coefficient, a feature's importance."""

    submodel: str
    term: str
    estimate: float
    level: int | None = None
    std_error: float | None = None


@dataclass
class Fitted:
    artifacts: Artifacts
    evaluations: list[Evaluation] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)


@dataclass(frozen=True)
class Estimator(ABC):
    """A subclass's dataclass fields are its settings: changing one, or its source, refits it."""

    name: ClassVar[str]
    family: ClassVar[str]
    # Identifies a row; starts with game_pk. `fit` and `predict` always get these columns and `season`.
    key: ClassVar[tuple[str, ...]] = ("game_pk", "at_bat_number", "pitch_number")
    # Read by both `fit` and `predict`.
    inputs: ClassVar[tuple[str, ...]]
    # Read by `fit` alone.
    targets: ClassVar[tuple[str, ...]]
    # Column name to DuckDB type, for what `predict` returns.
    outputs: ClassVar[dict[str, str]]
    # None fits one model on all seasons. N fits one per season, on that season and the N before it.
    earlier_seasons: ClassVar[int | None] = None
    # With this many league-wide games, a season that is too short to stand for the league still gets its own fit.
    enough_games: ClassVar[int | None] = None
    # Whether `--train-through` holds seasons out of it, so that it cannot borrow a fit that has seen them.
    is_forecast: ClassVar[bool] = False
    # Whether `adapted` has anything to learn.
    learns_players: ClassVar[bool] = False

    min_rows: int = 2_000
    # Past this, a fit takes a fixed pseudo-random sample of whole games.
    max_rows: int = 3_000_000

    @abstractmethod
    def fit(self, rows: Columns) -> Fitted: ...

    @abstractmethod
    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        """One row out per row in, on one thread. A row's result never depends on rows of other games."""

    def impersonal(self, fitted: Fitted) -> Fitted:
        """The fit as it is lent to other games: with no pitch rows and no player's effects."""
        return fitted

    def adapted(self, lent: Fitted, rows: Columns) -> Fitted:
        """A lent fit with the effects of the players in `rows`. What it knows of the league stays as it is."""
        return lent


def matrix(rows: Columns, names: Iterable[str]) -> np.ndarray:
    return np.stack([rows[name] for name in names], axis=1, dtype=np.float32, casting="unsafe")


def subset(rows: Columns, chosen: np.ndarray) -> Columns:
    return {name: values[chosen] for name, values in rows.items()}


def pack(arrays: Mapping[str, np.ndarray]) -> bytes:
    """Arrays as the contents of an .npz file."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack(contents: bytes) -> dict[str, np.ndarray]:
    """The arrays are shared between calls, and read-only."""
    return dict(_unpacked(contents))


@lru_cache(maxsize=16)
def _unpacked(contents: bytes) -> dict[str, np.ndarray]:
    with _reading_arrays:
        arrays = dict(np.load(io.BytesIO(contents)))
    for array in arrays.values():
        array.flags.writeable = False
    return arrays
