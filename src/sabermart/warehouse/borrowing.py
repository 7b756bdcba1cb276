"""Lends a fit to a season that cannot stand for the league: the lake's last own one, or else the reference set's."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from sabermart.estimators.base import Columns, Estimator
from sabermart.fits import store
from sabermart.fits.code_version import code_version
from sabermart.fits.contents import as_lent, as_stored
from sabermart.fits.store import Fit
from sabermart.home import Home
from sabermart.reference.shipped import ReferenceSet, serving
from sabermart.warehouse.invocation import Invocation
from sabermart.warehouse.training_games import Game


@dataclass(frozen=True)
class Lenders:
    estimator: Estimator
    run: Invocation
    reference: dict[int | None, Fit]

    @classmethod
    def of(cls, estimator: Estimator, run: Invocation) -> "Lenders":
        fits = ReferenceSet.from_environment().fits(estimator.name)
        last_seen = run.train_through if estimator.is_forecast else float("inf")
        return cls(
            estimator, run, {key: fit for key, fit in fits.items() if max(fit.card["training_seasons"]) <= last_seen}
        )

    def fits_its_own(self, season: int) -> bool:
        """With nothing to borrow, as for a user's estimator, every season does."""
        if not self.reference:
            return True
        games, needed = self.run.league_wide_games[season]
        return games >= min(needed, self.estimator.enough_games or needed)

    def lend(
        self,
        home: Home,
        season: int | None,
        earlier_fits: list[Fit],
        stored: Fit | None,
        games: list[Game],
        rows_of: Callable[[list[Game]], Columns],
    ) -> Fit:
        """A copy in the home, which then scores like any other fit. `games` are the season's own training games."""
        own = [fit for fit in earlier_fits if fit.card["source"] == store.LAKE]
        lender = own[-1] if own else self.reference[serving(self.reference, season)]
        games = games if self.estimator.learns_players else []
        made_from = (lender.card["model_id"], code_version(lender.card["code_module"]), season, games)
        model_id = hashlib.sha256(repr(made_from).encode()).hexdigest()[:16]
        if stored and stored.card["model_id"] == model_id:
            return stored
        lent = lender.estimator.adapted(as_lent(lender), rows_of(games)) if games else as_lent(lender)
        source = store.EARLIER_SEASON if own else store.REFERENCE
        return store.save_fit(
            home, *as_stored(lender.card | {"season": season, "source": source, "model_id": model_id}, lent)
        )
