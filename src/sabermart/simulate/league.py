"""Schedules the seasons, and keeps the truth behind them."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd

from sabermart.errors import SabermartError
from sabermart.simulate.game import Game
from sabermart.simulate.layout import game_record, player_record, savant_layout
from sabermart.simulate.people import GIVEN_NAMES, LINEUP, MAX_TEAMS, NAME_ENDS, NAME_STARTS, Person, Team


@dataclass(frozen=True)
class League:
    """Simulated seasons, and the truth behind them.

    `skills` has a row per `role` and `player_id`. Skills are centred on zero and the same in every season:

    - catcher, umpire: logits added to a taken pitch's chance of being called a strike;
    - batter: mph added to exit velocity;
    - pitcher: stuff in standard deviations; higher is faster with more movement, and better for the pitcher.
    """

    pitches: pd.DataFrame
    games: pd.DataFrame
    players: pd.DataFrame
    skills: pd.DataFrame

    def write(self, folder: Path | str) -> tuple[Path, Path, Path]:
        """Save the pitches, games and players as the files `sabermart load` takes."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        pitches, games, players = (
            Path(folder, f"simulated_{name}") for name in ("pitches.parquet", "games.csv", "players.csv")
        )
        self.pitches.to_parquet(pitches, index=False)
        self.games.to_csv(games, index=False)
        self.players.to_csv(players, index=False)
        return pitches, games, players


def centred_skills(players: list[Person], umpires: list[Person]) -> pd.DataFrame:
    """What was planted, relative to the league average, which is all that a model can recover."""
    rows = []
    for role, trait, people in (
        ("catcher", "strike_logit", [player for player in players if player.position == "C"]),
        ("umpire", "strike_logit", umpires),
        ("batter", "power", [player for player in players if player.position != "P"]),
        ("pitcher", "stuff", [player for player in players if player.position == "P"]),
    ):
        mean = sum(getattr(person, trait) for person in people) / len(people)
        rows += [(role, person.id, getattr(person, trait) - mean) for person in people]
    return pd.DataFrame(rows, columns=["role", "player_id", "skill"])


def simulate(
    seed: int = 0, seasons: tuple[int, ...] = (2023, 2024), teams: int = 8, games_per_season: int = 240
) -> League:
    """Play the seasons. The same arguments always give the same league."""
    if not (2 <= teams <= MAX_TEAMS and 1 <= games_per_season <= 10_000 and seasons):
        raise SabermartError(
            f"A simulated league needs a season or more, of 1 to 10,000 games by 2 to {MAX_TEAMS} teams."
        )
    rng = Random(seed)
    names = [f"{given} {start}{end}" for given, start, end in product(GIVEN_NAMES, NAME_STARTS, NAME_ENDS)]
    rng.shuffle(names)

    def hire(*positions: str) -> list[Person]:
        return [Person(rng, 9_000_000 + len(names), names.pop(), position) for position in positions]

    clubs = [Team(number, hire(*LINEUP, "C", "SS", "CF"), hire(*"P" * 12)) for number in range(teams)]
    umpires = hire(*["umpire"] * 2 * teams)
    players = [player for club in clubs for player in club.hitters + club.pitchers]
    rows, games = [], []
    for season in sorted(set(seasons)):
        rounds = -(-games_per_season // (teams // 2))
        for number in range(games_per_season):
            round_number, slot = divmod(number, teams // 2)
            if slot == 0:
                draw, crew = rng.sample(clubs, teams), rng.sample(umpires, teams)
                if round_number == rounds // 2:
                    one, other = rng.sample(clubs, 2)
                    one.hitters[1], other.hitters[1] = other.hitters[1], one.hitters[1]
                    one.pitchers[0], other.pitchers[0] = other.pitchers[0], one.pitchers[0]
            home, away, umpire = draw[2 * slot], draw[2 * slot + 1], crew[slot]
            game_pk, day = season * 10_000 + number, date(season, 4, 1) + timedelta(round_number * 180 // rounds)
            games.append(game_record(rng, game_pk, day, home, away, umpire))
            game = dict(game_pk=game_pk, game_date=day, game_year=season, home_team=home.code, away_team=away.code)
            rows += [game | row for row in Game(rng, home, away, umpire).play()]
    return League(
        pitches=savant_layout(pd.DataFrame(rows), np.random.default_rng(rng.getrandbits(64))),
        games=pd.DataFrame(games),
        players=pd.DataFrame(map(player_record, players)),
        skills=centred_skills(players, umpires),
    )
