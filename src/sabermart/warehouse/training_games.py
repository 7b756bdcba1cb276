"""A digest of each game's training rows, which tells how far a model's data has moved since it was fitted."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyRelation

from sabermart.warehouse.invocation import Invocation
from sabermart.warehouse.tables import digest_of


class Game(NamedTuple):
    game_pk: int
    season: int
    digest: int
    # Training rows. A game that is only scored has none.
    rows: int


@dataclass(frozen=True)
class Survey:
    """One build's look at a model's rows. The next build reads only the stale seasons again."""

    project_version: str
    columns: list[str]
    games: list[Game]

    @classmethod
    def take(cls, rows: DuckDBPyRelation, columns: list[str], run: Invocation, last: "Survey | None") -> "Survey":
        kept = []
        if last and last.columns == columns:
            kept, rows = [game for game in last.games if game.season < run.first_stale_season], run.stale(rows)
        digests = f"game_pk, season, {digest_of(rows, columns, 'is_training')}, count(*) filter (where is_training)"
        found = as_games(rows.aggregate(digests, "game_pk, season").fetchall())
        return cls(run.project_version, columns, sorted(kept + found))

    @classmethod
    def read(cls, path: Path) -> "Survey | None":
        with suppress(FileNotFoundError, ValueError):
            project_version, columns, games = json.loads(path.read_bytes())
            return cls(project_version, columns, as_games(games))
        return None

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([self.project_version, self.columns, self.games]))

    def has_other_features(self, earlier: "Survey", seasons: Iterable[int]) -> bool:
        """Whether the project was edited, and a game that was there before now has other rows."""
        if self.project_version == earlier.project_version:
            return False
        then, wanted = {game.game_pk: game for game in earlier.games}, set(seasons)
        return any(game.season in wanted and then.get(game.game_pk, game) != game for game in self.games)


def as_games(rows: Iterable[Iterable[int]]) -> list[Game]:
    return list(map(Game._make, rows))


def changed_share(then: list[Game], now: list[Game]) -> float:
    changed = {game.game_pk: game.rows for game in sorted(set(then).symmetric_difference(now))}
    return sum(changed.values()) / sum(game.rows for game in then)
