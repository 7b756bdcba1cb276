"""Each fit is a folder, `models/NAME/SEASON-ID`, of its artifacts and a card that says what made them."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sabermart.errors import SabermartError
from sabermart.home import Home

if TYPE_CHECKING:
    from sabermart.estimators.base import Artifacts, Columns, Estimator

CARD = "card.json"
# A glob under the home's models.
EVERY_CARD = f"*/*/{CARD}"
# Beside the artifacts: the training games with their digests, and the fitted quantities that SQL reads.
GAMES, TERMS = "games.json", "terms.json"
ALL_SEASONS = "all"
# A card's `source`: whose games the fit learned from.
LAKE, EARLIER_SEASON, REFERENCE = "lake", "earlier season", "reference"
Card = dict[str, Any]


@dataclass(frozen=True)
class Fit:
    folder: Path
    card: Card

    @cached_property
    def artifacts(self) -> "Artifacts":
        return {name: (self.folder / name).read_bytes() for name in self.card["files"] if name not in (GAMES, TERMS)}

    @cached_property
    def estimator(self) -> "Estimator":
        return getattr(import_module(self.card["code_module"]), self.card["code_class"])(**self.card["settings"])

    def predict(self, rows: "Columns") -> "Columns":
        """`rows` has the estimator's key and inputs, and `season`, as NumPy columns."""
        return self.estimator.predict(self.artifacts, rows)

    def read(self, name: str) -> Any:
        return json.loads((self.folder / name).read_bytes())


def load_fit(model_name: str, season: int | None = None, home: Home | None = None) -> Fit:
    """The fit that scores `season`. One that was fitted on all seasons together needs none."""
    home = home or Home.from_environment()
    fits = stored_fits(home, model_name)
    if fit := fits.get(season) or fits.get(None):
        return fit
    others = f"Name one of its seasons: {', '.join(map(str, fits))}." if fits else "`sabermart status` lists the fits."
    raise SabermartError(f"{home.models} holds no fit of {model_name} for {season or 'all seasons'}. {others}")


def stored_fits(home: Home, model_name: str) -> dict[int | None, Fit]:
    """By season, with None for all. A folder that is not whole is no fit, so the next build makes another."""
    fits = []
    for path in (home.models / model_name).glob(f"*/{CARD}"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            card = json.loads(path.read_bytes())
            if all((path.parent / name).stat().st_size == size for name, size in card["files"].items()):
                fits.append(Fit(path.parent, card))
    return {fit.card["season"]: fit for fit in sorted(fits, key=lambda fit: fit.card["fitted_at"])}


def save_fit(home: Home, card: Card, files: Mapping[str, bytes]) -> Fit:
    """The folder appears whole or not at all."""
    card = card | {"files": {name: len(contents) for name, contents in files.items()}}
    folder = home.models / card["model_name"] / f"{card['season'] or ALL_SEASONS}-{card['model_id']}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
        draft = Path(scratch, "fit")
        draft.mkdir()
        for name, contents in {**files, CARD: json.dumps(card, indent=1).encode()}.items():
            (draft / name).write_bytes(contents)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    return Fit(folder, json.loads((folder / CARD).read_bytes()))


def remove_other_fits(home: Home, model_name: str, kept: Iterable[Fit]) -> None:
    """Only folders that a build named are touched."""
    patterns = (f"*-{'[0-9a-f]' * 16}", ".draft-*")
    made = {folder for pattern in patterns for folder in (home.models / model_name).glob(pattern)}
    for folder in made - {fit.folder for fit in kept}:
        shutil.rmtree(folder)
