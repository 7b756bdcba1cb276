"""Finds a pitcher in the warehouse, in files or in a frame, and lays his season out for what-ifs."""

from collections.abc import Callable, Hashable

from sabermart import published
from sabermart.errors import SabermartError
from sabermart.grading.bench import Bench
from sabermart.grading.reading import Pitches, Reader
from sabermart.grading.templates import GRADING, WHAT_IF, model
from sabermart.grading.what_if import Pitcher
from sabermart.grading.yardstick import Yardstick, reference_yardstick
from sabermart.home import Home
from sabermart.ingest import lake

# An id, or a name that has every word asked for. A whole name wins over those that only contain it.
MATCHING = """
    with words as (
        select *, {words} as his, {wanted} as wanted from pitchers where coalesce(season = $season, true)
    )
    select pitcher_key, max(pitcher), max(season), max(pitcher_id) from words
    where $pitcher is null or pitcher_id::varchar = $pitcher
        or len(wanted) and list_bool_and([contains(array_to_string(his, ' '), word) for word in wanted])
    group by pitcher_key
    qualify rank() over (order by bool_or(his = wanted) desc, bool_or(list_has_all(his, wanted)) desc) = 1
    order by sum(pitches) desc, pitcher_key
"""
WORDS = r"list_sort(regexp_extract_all(lower(strip_accents({})), '[\pL\d]+'))"
LISTED = "select pitcher_id as pitcher_key, season, pitcher_id, name as pitcher, pitches from pitching_lines"
SHOWN_MATCHES = 8
# Laying a season out takes far longer than changing it, and a slider asks again and again.
KEPT_PITCHERS = 8
_recent: dict[Hashable, Pitcher] = {}


def from_rows(reader: Reader, pitches: Pitches, pitcher: str | None, season: int | None) -> Pitcher:
    """Graded by the reference set."""
    yardstick = reference_yardstick()

    def lay_out() -> Pitcher:
        bench = Bench(yardstick, WHAT_IF, GRADING)
        reader.put(bench, pitches)
        bench.table("pitchers")
        bench.put("given_unlocated_rows", model("unlocated_rows", GRADING).sql)
        return _chosen(bench, pitcher, season, "these rows")

    return _kept((id(yardstick), reader.version(pitches), pitcher, season), lay_out)


def from_warehouse(home: Home, pitcher: str | None, season: int | None) -> Pitcher:
    """Graded by the warehouse's own models and scales, so that `before` is what its tables show."""
    if not home.published.exists():
        raise SabermartError(
            f"Nothing is published in {home.root}. Give a file of his pitches, or run `sabermart build`."
        )

    def lay_out() -> Pitcher:
        with published.connect(home) as warehouse:
            if published.is_outdated(warehouse):
                raise SabermartError(f"{home.published} is an earlier release's. Run `sabermart build`.")
            bench = Bench(Yardstick(home, warehouse.table("league_figures").to_arrow_table()), WHAT_IF, GRADING)
            bench.put("pitchers", warehouse.sql(LISTED).to_arrow_table())
        lake.create_views(bench.database, home)
        for table in ("pitches", "players"):
            bench.put(f"lake_{table}", f"from lake.{table}", "view")
        bench.put("given_unlocated_rows", "select 0 as at_bat_number limit 0")
        return _chosen(bench, pitcher, season, "the warehouse")

    return _kept((home, home.published.stat().st_mtime_ns, pitcher, season), lay_out)


def _kept(key: Hashable, lay_out: Callable[[], Pitcher]) -> Pitcher:
    _recent[key] = pitcher = _recent.pop(key, None) or lay_out()
    for oldest in list(_recent)[:-KEPT_PITCHERS]:
        _recent.pop(oldest, None)
    return pitcher


def _chosen(bench: Bench, pitcher: str | None, season: int | None, place: str) -> Pitcher:
    sql = MATCHING.format(words=WORDS.format("pitcher"), wanted=WORDS.format("$pitcher::varchar"))
    matches = bench.database.execute(sql, {"pitcher": pitcher, "season": season}).fetchall()
    if not matches:
        raise SabermartError(f"No pitcher{f' of {season}' if season else ''} in {place} matches {pitcher!r}.")
    if len(matches) > 1:
        names = "; ".join(f"{name} ({number})" if number else name for _, name, _, number in matches[:SHOWN_MATCHES])
        raise SabermartError(f"{len(matches)} pitchers in {place} match. Name one, or give his id: {names}.")
    [(key, name, season, _)] = matches
    bench.put("chosen", f"select {key} as pitcher_key, {season} as season")
    bench.use_seasons([season])
    return Pitcher(bench, name, season)
