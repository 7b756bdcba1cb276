"""Makes a reference set from a built warehouse: its own fits and figures, without any pitch row or player."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sabermart import published
from sabermart.errors import SabermartError
from sabermart.fits import store
from sabermart.fits.contents import as_lent, as_stored
from sabermart.grading.templates import features_version
from sabermart.home import Home
from sabermart.published import quote_text
from sabermart.reference.shipped import CARD, FIGURES, ReferenceSet

OWN_SEASONS = "select season from season_yardsticks where source = 'lake'"
OWN_FITS = """
    select model_name, season from model_status
    where is_fitted and source = 'lake' and starts_with(code_module, 'sabermart.') order by all
"""
MADE_FROM = f"""
    select season, count(distinct game_pk), count(*), min(game_date)::varchar, max(game_date)::varchar,
        if(season in ({OWN_SEASONS}), 'everything', 'framing')
    from pitches
    where game_type = 'R' and season in (select unnest(training_seasons) from model_status where source = 'lake')
    group by season order by season
"""


def require_replaceable(folder: Path) -> None:
    held = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if held and held != {CARD, FIGURES, Home(folder).models.name}:
        raise SabermartError(f"{folder} holds something other than a reference set. Name a new or empty folder.")


def make_reference(home: Home, folder: Path) -> dict[str, Any]:
    """Replaces `folder` with the new set, and returns its card."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with published.connect(home) as warehouse, TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
        if published.is_simulated(warehouse):
            raise SabermartError("A reference set is made from real seasons, and this league is simulated.")
        if not warehouse.sql(OWN_SEASONS).fetchall():
            raise SabermartError(
                "No season here can stand for the league. `sabermart status` shows how short they are."
            )
        draft, models = ReferenceSet(Path(scratch, "set")), {}
        for name, season in warehouse.sql(OWN_FITS).fetchall():
            fit = store.load_fit(name, season, home)
            store.save_fit(Home(draft.folder), *as_stored(fit.card, as_lent(fit)))
            models[f"{name} {season or store.ALL_SEASONS}"] = fit.card["model_id"]
        # Rounded, so that the same seasons give the same file.
        warehouse.execute(
            f"copy (select * replace (round(value, 9) as value) from league_figures where season in ({OWN_SEASONS}) "
            f"order by all) to {quote_text(str(draft.figures))} (format parquet, compression zstd)"
        )
        names = ("season", "games", "pitches", "first_day", "last_day", "used_for")
        card = {
            "id": hashlib.sha256(repr(models).encode() + draft.figures.read_bytes()).hexdigest()[:16],
            "data": "Regular-season Statcast, from MLB Advanced Media. No pitch rows and no player's effects are here.",
            "made_from": [dict(zip(names, row, strict=True)) for row in warehouse.sql(MADE_FROM).fetchall()],
            "features_version": features_version(),
            # The fits' code versions are of its bytecode.
            "python": sys.implementation.cache_tag,
            "models": models,
        }
        (draft.folder / CARD).write_text(json.dumps(card, indent=1) + "\n")
        if folder.exists():
            shutil.rmtree(folder)
        draft.folder.rename(folder)
    return card
