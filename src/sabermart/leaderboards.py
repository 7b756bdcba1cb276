"""Ranks the rows of a season table by any of its numeric columns."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from duckdb import CatalogException, DuckDBPyConnection

from sabermart.errors import SabermartError
from sabermart.published import quote_name, quote_text


@dataclass(frozen=True)
class Board:
    table: str
    labels: tuple[str, ...]
    # The column that a minimum applies to.
    sample: str
    teams: str | None = "teams"
    qualified: str = "is_qualified"
    # The table of the standard line, whose columns are ranked among those who qualify for a title.
    line: str | None = None


# A metric that several have is shown for the first.
BOARDS = {
    "batters": Board("batter_seasons", ("name", "teams"), "plate_appearances", line="batting_lines"),
    "pitchers": Board("pitcher_seasons", ("name", "teams"), "innings", line="pitching_lines"),
    "catchers": Board("catcher_seasons", ("name", "teams"), "called_pitches"),
    "umpires": Board("framing_umpires", ("name",), "called_pitches", teams=None),
    "arsenals": Board("pitch_quality_arsenals", ("name", "teams", "pitch_type"), "pitches"),
    "teams": Board("team_seasons", ("team",), "games", teams="team", qualified="true"),
}


def metrics_of(warehouse: DuckDBPyConnection) -> dict[str, dict[str, str]]:
    """By board, each metric with its description."""
    columns = warehouse.execute(
        r"""
        select table_name, column_name, coalesce(comment, '') from duckdb_columns()
        where data_type in ('INTEGER', 'BIGINT', 'FLOAT', 'DOUBLE') and not regexp_matches(column_name, '(season|_id)$')
        order by column_index
        """
    ).fetchall()
    return {of: {name: text for table, name, text in columns if table == board.table} for of, board in BOARDS.items()}


def is_lower_better(warehouse: DuckDBPyConnection, board: Board, metric: str) -> bool:
    return _lists(warehouse, "lower_is_better", board.table, metric)


def _lists(warehouse: DuckDBPyConnection, source: str, table: str, column: str) -> bool:
    sql = f"from {source} where table_name = {quote_text(table)} and column_name = {quote_text(column)}"
    try:
        return bool(warehouse.execute(sql).fetchall())
    except CatalogException:
        raise SabermartError("An earlier version published these tables. Run `sabermart build`.") from None


def leaderboard(
    warehouse: DuckDBPyConnection,
    metric: str,
    *,
    of: str | None = None,
    season: int | None = None,
    minimum: float | None = None,
    team: str | None = None,
    limit: int = 20,
    worst: bool = False,
) -> tuple[list[str], list[tuple[Any, ...]]]:
    """Column names and rows, best first. By default, the latest season's qualified players."""
    metric = metric.lower()
    offered = {name: metrics for name, metrics in metrics_of(warehouse).items() if of in (None, name)}
    of = next((name for name, metrics in offered.items() if metric in metrics), None)
    if of is None:
        near = get_close_matches(metric, {name for metrics in offered.values() for name in metrics}, cutoff=0.5)
        hint = f" Did you mean {' or '.join(near)}?" if near else ""
        raise SabermartError(f"No such metric: {metric}.{hint} `sabermart leaders` lists them all.")
    board, value = BOARDS[of], quote_name(metric)
    if team and not board.teams:
        raise SabermartError(f"--team does not apply to {of}.")

    is_standard = board.line and _lists(warehouse, "duckdb_columns()", board.line, metric)
    qualified = "qualifies_for_title" if is_standard else board.qualified
    conditions = [
        f"season = {int(season)}" if season else f"season = (select max(season) from {board.table})",
        qualified if minimum is None else f"{board.sample} >= '{float(minimum)}'::double",
        f"{value} is not null",
    ]
    if team:
        code = quote_text(team.strip().upper())
        club = f"coalesce((select club_codes.team from club_codes where code = {code}), {code})"
        conditions.append(f"list_contains(string_split({board.teams}, '/'), {club})")
    order = f"{value} {'asc' if is_lower_better(warehouse, board, metric) != worst else 'desc'}"
    shown = ", ".join(map(quote_name, dict.fromkeys(["season", *board.labels, board.sample, metric])))
    result = warehouse.execute(
        f"select rank() over (order by {order}) as rank, {shown} from {board.table} "
        f"where {' and '.join(conditions)} order by all limit {int(limit)}"
    )
    return [column[0] for column in result.description], result.fetchall()
