"""Finds the reference set, and the part of it that serves a season."""

import json
import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sabermart.errors import SabermartError
from sabermart.fits.store import Fit, stored_fits
from sabermart.home import Home

SHIPPED = Path(__file__).with_name("set")
CARD, FIGURES = "card.json", "league_figures.parquet"


@dataclass(frozen=True)
class ReferenceSet:
    """A folder with `models/` as a home has it, the league's figures, and a card."""

    folder: Path

    @classmethod
    def from_environment(cls) -> "ReferenceSet":
        folder = Path(os.environ.get("SABERMART_REFERENCE") or SHIPPED).absolute()
        if folder != SHIPPED.absolute() and not (folder / CARD).is_file():
            raise SabermartError(f"SABERMART_REFERENCE names {folder}, which `sabermart reference` did not make.")
        return cls(folder)

    @property
    def figures(self) -> Path:
        return self.folder / FIGURES

    @property
    def card(self) -> dict[str, Any]:
        """Empty before the first set is made."""
        return json.loads(path.read_bytes()) if (path := self.folder / CARD).is_file() else {}

    def fits(self, model_name: str) -> dict[int | None, Fit]:
        return stored_fits(Home(self.folder), model_name)


def serving(seasons: Collection[int | None], season: int | None) -> int | None:
    """The latest of `seasons` that is no later, or else the earliest. None serves them all."""
    years = [year for year in seasons if year is not None]
    if season is None or not years:
        return None
    return max((year for year in years if year <= season), default=min(years))
