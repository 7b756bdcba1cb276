"""The fits and league figures that rows are graded against: the reference set's, or a warehouse's."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from sabermart.errors import SabermartError
from sabermart.fits.store import Fit, stored_fits
from sabermart.home import Home
from sabermart.reference.shipped import ReferenceSet, serving


@dataclass(frozen=True)
class Yardstick:
    home: Home
    # Laid out as `league_figures`.
    figures: pa.Table
    _fits: dict[str, dict[int | None, Fit]] = field(default_factory=dict)

    def fit(self, model_name: str, season: int) -> Fit:
        if model_name not in self._fits:
            self._fits[model_name] = stored_fits(self.home, model_name)
        if not (fits := self._fits[model_name]):
            raise SabermartError(f"{self.home.models} holds no fit of {model_name}. `sabermart status` says why.")
        return fits[serving(fits, season)]

    @property
    def seasons(self) -> list[int]:
        return sorted(self.figures["season"].unique().to_pylist())

    def figures_for(self, seasons: Iterable[int]) -> pa.Table:
        """The figures that serve each of these seasons, filed under it."""
        served = []
        for season in seasons:
            figures = self.figures.filter(pc.equal(self.figures["season"], serving(self.seasons, season)))
            served.append(figures.set_column(0, "season", pa.repeat(season, len(figures))))
        return pa.concat_tables(served)


def reference_yardstick() -> Yardstick:
    reference = ReferenceSet.from_environment()
    return _read(reference, reference.card["id"])


@cache
def _read(reference: ReferenceSet, version: str) -> Yardstick:
    return Yardstick(Home(reference.folder), pq.ParquetFile(reference.figures).read())
