"""Win probability from a Markov chain over inning, half, outs, bases and lead."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, Term, pack, subset, unpack
from sabermart.estimators.evaluation import Evaluation, evaluate_binary
from sabermart.estimators.execution.states import ENDS, STARTS, station_to_station

MAX_LEAD = 45
LEADS = np.arange(-MAX_LEAD, MAX_LEAD + 1)
RUNS = np.arange(2 * MAX_LEAD + 1)
MAX_RUNS_ON_PLAY = 4
RUNNER_ON_SECOND = 2
# Five made-up plate appearances per state, by bases gained, so that a state nobody has seen still leads somewhere.
PRIOR = {0: 3.4, 1: 1.2, 2: 0.25, 4: 0.15}


@dataclass(frozen=True)
class WinExpectancy(Estimator):
    name = "win_expectancy"
    family = "execution"
    key = ("game_pk", "play_number")
    inputs = ("scheduled_innings", "has_automatic_runner", "inning", "is_bottom", "outs", "base_code", "home_lead")
    targets = ("end_code", "runs", "is_plate_appearance", "can_end_game", "home_won")
    # Both, because 1 - p has no digits left in a rout.
    outputs: ClassVar = {"home_win_prob": "double", "home_loss_prob": "double"}

    min_rows: int = 5_000
    # Home and away transitions each get this many plays' worth of the two together.
    pooling: float = 50

    def fit(self, rows: Columns) -> Fitted:
        shares = self._transitions(subset(rows, rows["is_plate_appearance"])).sum(axis=3)
        terms = [
            Term(("top", "bottom")[half], "transition", shares[half, start, end], level=int(start * ENDS + end))
            for half, start, end in np.argwhere(shares)
        ]
        return Fitted(self._chain(rows), self._evaluate(rows), terms)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        """Three outs is a state too: the moment a half-inning ends."""
        runs_to_come = unpack(artifacts["chain.npz"])["runs_to_come"]
        odds = np.empty((len(rows["inning"]), 2))
        for innings, has_runner in set(zip(rows["scheduled_innings"], rows["has_automatic_runner"], strict=True)):
            chosen = (rows["scheduled_innings"] == innings) & (rows["has_automatic_runner"] == has_runner)
            games = subset(rows, chosen)
            odds[chosen] = solve(runs_to_come, int(innings), bool(has_runner))[
                np.minimum(games["inning"], innings + 1) - 1,
                games["is_bottom"].astype(int),
                8 * games["outs"] + games["base_code"],
                games["home_lead"].clip(-MAX_LEAD, MAX_LEAD) + MAX_LEAD,
            ]
        odds /= odds.sum(axis=1, keepdims=True)
        return {"home_win_prob": odds[:, 0], "home_loss_prob": odds[:, 1]}

    def _transitions(self, rows: Columns) -> np.ndarray:
        """Probabilities by half, start, end and runs."""
        # A walk-off hides what the half-inning would have gone on to do.
        plays = subset(rows, ~rows["can_end_game"])
        counts = np.zeros((2, STARTS, ENDS, MAX_RUNS_ON_PLAY + 1))
        starts = 8 * plays["outs"] + plays["base_code"]
        np.add.at(counts, (plays["is_bottom"].astype(int), starts, plays["end_code"], plays["runs"]), 1)
        both = counts.sum(axis=0)
        for start in range(STARTS):
            for bases_gained, weight in PRIOR.items():
                both[start, *station_to_station(start, bases_gained)] += weight
        counts += self.pooling * both / both.sum(axis=(1, 2), keepdims=True)
        return counts / counts.sum(axis=(2, 3), keepdims=True)

    def _chain(self, rows: Columns) -> Artifacts:
        return {"chain.npz": pack({"runs_to_come": np.stack([run_distribution(t) for t in self._transitions(rows)])})}

    def _evaluate(self, rows: Columns) -> list[Evaluation]:
        """One play from each decided game, since a game's plays share one result, under a chain that never saw it."""
        games, first, plays = np.unique(rows["game_pk"], return_index=True, return_counts=True)
        sample = subset(rows, first + np.random.default_rng(0).integers(plays))
        prob = np.empty(len(games))
        for fold in range(2):
            chain = self._chain(subset(rows, rows["game_pk"] % 2 != fold))
            prob[games % 2 == fold] = self.predict(chain, subset(sample, games % 2 == fold))["home_win_prob"]
        decided = ~np.isnan(sample["home_won"])
        return (
            [evaluate_binary("winner", prob[decided], sample["home_won"][decided], "home win")] if decided.any() else []
        )


def run_distribution(transitions: np.ndarray) -> np.ndarray:
    """From each start, and from three outs, the chance of each number of further runs in the half-inning."""
    to_come = np.zeros((STARTS + 1, len(RUNS)))
    to_come[STARTS, 0] = 1
    moves = np.concatenate([transitions[:, :STARTS], transitions[:, STARTS:].sum(axis=1, keepdims=True)], axis=1)
    scoreless = np.linalg.inv(np.eye(STARTS) - moves[:, :STARTS, 0]).clip(0)
    for total in range(len(RUNS)):
        scored = range(min(total, MAX_RUNS_ON_PLAY) + 1)
        to_come[:STARTS, total] = scoreless @ sum(moves[:, :, runs] @ to_come[:, total - runs] for runs in scored)
    return to_come


def solve(runs_to_come: np.ndarray, scheduled_innings: int, has_automatic_runner: bool) -> np.ndarray:
    """The home team's chances of winning and of losing, by inning, half, state and lead.

    One inning past the scheduled ones stands for every extra inning.
    """

    def inning(afterwards: np.ndarray, opening: int) -> np.ndarray:
        def half(runs: np.ndarray, sign: int, then: np.ndarray) -> np.ndarray:
            return np.tensordot(runs, then[(LEADS + sign * RUNS[:, None]).clip(-MAX_LEAD, MAX_LEAD) + MAX_LEAD], 1)

        bottom = half(runs_to_come[1], 1, afterwards)
        return np.stack([half(runs_to_come[0], -1, bottom[opening]), bottom])

    extra_opening = RUNNER_ON_SECOND if has_automatic_runner else 0
    final = np.column_stack([LEADS > 0, LEADS < 0]).astype(float)
    # Extra innings repeat until one is decisive, so a tie is worth the odds within a decisive one.
    decisive = inning(final, extra_opening)[0, extra_opening, MAX_LEAD]
    final[MAX_LEAD] = decisive / decisive.sum()
    innings = [inning(final, extra_opening), inning(final, 0)]
    while len(innings) <= scheduled_innings:
        innings.append(inning(innings[-1][0, 0], 0))
    return np.stack(innings[::-1])
