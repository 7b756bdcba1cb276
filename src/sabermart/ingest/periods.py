"""The ranges of days that `fetch` is asked for, and that a lake goes on following."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta

from sabermart.errors import SabermartError

Period = tuple[date, date]

FIRST_SEASON = 2008
OPEN_ENDED = date.max
SEASON_START, SEASON_END = (3, 15), (11, 15)


def latest_day() -> date:
    """The last day Savant has: it adds a day's games at about 3 a.m. Eastern, which is before 09:00 UTC."""
    return (datetime.now(UTC) - timedelta(days=1, hours=9)).date()


def season(year: int) -> Period:
    if not FIRST_SEASON <= year <= date.today().year:
        raise SabermartError(f"Savant has the seasons {FIRST_SEASON} to {date.today().year}, not {year}.")
    return date(year, *SEASON_START), date(year, *SEASON_END)


def between(start: date | None, end: date | None) -> Period:
    if start is None:
        raise SabermartError("--end needs a --start.")
    if end is not None and end < start:
        raise SabermartError(f"--end {end} is before --start {start}.")
    return start, end or OPEN_ENDED


def from_text(periods: Iterable[list[str]]) -> list[Period]:
    return [(date.fromisoformat(first), date.fromisoformat(last)) for first, last in periods]


def as_text(periods: Iterable[Period]) -> list[list[str]]:
    return [[str(first), str(last)] for first, last in periods]


def includes(periods: Iterable[Period], day: date) -> bool:
    return any(first <= day <= last for first, last in periods)


def without(periods: Iterable[Period], gaps: Iterable[Period]) -> list[Period]:
    kept, one_day = list(periods), timedelta(days=1)
    for start, end in gaps:
        before = [(first, min(last, start - one_day)) for first, last in kept if first < start]
        kept = before + [(max(first, end + one_day), last) for first, last in kept if last > end]
    return merged(kept)


def merged(periods: Iterable[Period]) -> list[Period]:
    """The same days, in order, with touching periods joined."""
    joined: list[Period] = []
    for first, last in sorted(periods):
        if joined and (first - joined[-1][1]).days <= 1:
            joined[-1] = joined[-1][0], max(last, joined[-1][1])
        else:
            joined.append((first, last))
    return joined


def by_month(periods: Iterable[Period], through: date) -> Iterator[Period]:
    """The in-season days of `periods` up to `through`, in pieces of at most a month."""
    for first, last in merged(periods):
        for year in range(first.year, min(last, through).year + 1):
            start, end = max(first, date(year, *SEASON_START)), min(last, through, date(year, *SEASON_END))
            while start <= end:
                next_month = date(year, start.month + 1, 1)
                yield start, min(end, next_month - timedelta(days=1))
                start = next_month
