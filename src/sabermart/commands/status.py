"""Show the games in the lake, the models behind the published tables, and what the next build will do."""

import argparse
from datetime import datetime
from typing import Any

from sabermart import published
from sabermart.fits.due import reason_to_refit
from sabermart.fits.store import LAKE, REFERENCE, Fit, stored_fits
from sabermart.home import Home
from sabermart.ingest import coverage, lake
from sabermart.output import note_simulated, print_table
from sabermart.warehouse import last_build, project

REGULAR_GAMES = "select game_year, count(distinct game_pk) from lake.pitches where game_type = 'R' group by all"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Status takes none."""


def run(args: argparse.Namespace) -> None:
    home = Home.from_environment()
    print(f"Lake: {home.lake}")
    if seasons := coverage.by_season(home):
        print_table(
            ["season", "pitches", "games held", "missing", "incomplete"],
            [(season.season, season.pitches, season.held, season.missing, season.incomplete) for season in seasons],
        )
    if lake.is_empty(home):
        print(project.EMPTY_LAKE)
    elif not home.published.exists():
        print("\nNothing is published yet. `sabermart build` is due.")
    else:
        print_models(home)


def print_models(home: Home) -> None:
    with published.connect(home) as warehouse:
        if published.is_outdated(warehouse):
            print(f"\n{home.published} is an earlier release's. `sabermart build` is due.")
            return
        if published.is_simulated(warehouse):
            note_simulated()
        result = warehouse.execute("select * from model_status")
        names = [column[0] for column in result.description]
        fits = [dict(zip(names, row, strict=True)) for row in result.fetchall()]
        built = dict(warehouse.sql("select season, count(*) from games where game_type = 'R' group by all").fetchall())
        yardsticks = warehouse.sql("from season_yardsticks").fetchall()
    held = dict(coverage.query(home, REGULAR_GAMES))
    added = {season: games - built.get(season, 0) for season, games in held.items() if games > built.get(season, 0)}
    # The seasons that may now have games enough to stand for the league.
    needed = max(row[2] for row in yardsticks)
    so_far = {season: games for season, games, *_ in yardsticks}
    grown = {season for season, games in added.items() if so_far.get(season, 0) + games >= needed}
    stored = {name: stored_fits(home, name) for name in {fit["model_name"] for fit in fits}}
    when = datetime.fromtimestamp(home.published.stat().st_mtime)
    print(f"\nPublished: {home.published}, {when:%Y-%m-%d %H:%M}")
    print_table(
        ["model", "season", "training rows", "fitted (UTC)", "state"],
        [
            (
                fit["model_name"],
                fit["season"] or "all",
                fit["training_rows"],
                fit["fitted_at"] and f"{fit['fitted_at']:%Y-%m-%d %H:%M}",
                state_of(fit, stored[fit["model_name"]].get(fit["season"]), built, added, grown),
            )
            for fit in fits
        ],
    )
    for season, games, games_needed, source, yardstick in yardsticks:
        if source != LAKE:
            lender = f"the reference set's {yardstick}" if source == REFERENCE else yardstick
            print(f"{season} is measured against {lender}: it has {games} of {games_needed} league-wide games needed.")
    changes = last_build.changes_since(home, project.to_build(home))
    print(f"\n`sabermart build` is due, for changes to {' and '.join(changes)}." if changes else "\nNothing is due.")


def state_of(
    fit: dict[str, Any], files: Fit | None, built: dict[int, int], added: dict[int, int], grown: set[int]
) -> str:
    """A forecast from counts of games. The build itself compares each game's rows."""
    if not fit["is_fitted"]:
        return f"not fitted: {fit['reason']}"
    if files is None:
        return "refit due: it has no files"
    if fit["source"] != LAKE:
        lender = "the reference set" if fit["source"] == REFERENCE else "an earlier season"
        return f"borrowed from {lender} ({', '.join(map(str, fit['training_seasons']))})"
    begun = grown - {*fit["training_seasons"]} if fit["season"] is None else ()
    new, old = (sum(games.get(season, 0) for season in fit["training_seasons"]) for games in (added, built))
    share = fit["changed_share"] + new / old
    if reason := reason_to_refit(files.card, [*fit["training_seasons"], *begun], share, fit["refit_share"]):
        return f"refit due: {reason}"
    return f"current, with {share:.1%} of its data new" if share else "current"
