"""When a stored fit is due, for the build that refits it and for `status` alike."""

from collections.abc import Collection

from sabermart.fits.code_version import code_version, installed_version
from sabermart.fits.store import Card


def reason_to_refit(
    card: Card, seasons: Collection[int], changed_share: float, refit_share: float | None, **wanted: object
) -> str | None:
    """`seasons` are those it would learn from now. `wanted` are entries that the card must have, such as settings."""
    if code_version(card["code_module"]) != card["code_version"]:
        return "its code has changed"
    for library, version in card["libraries"].items():
        if installed_version(library) != version:
            return f"{library} is no longer {version}"
    if any(card[name] != value for name, value in wanted.items()):
        return "its settings have changed"
    if set(seasons) != set(card["training_seasons"]):
        return "a season has begun or gone"
    if refit_share is not None and changed_share > refit_share:
        return f"about {changed_share:.0%} of its data is new"
    return None
