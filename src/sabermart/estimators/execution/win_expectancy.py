"""Win probability from a Markov chain whose run environment follows the season, the inning and the score.

All share one table of transitions for each half. An environment tilts it: every transition's chance is multiplied by
exp(tilt * its run value), so one number moves a state toward the batter or the pitcher.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, Term, pack, subset, unpack
from sabermart.estimators.codes import BASE_STATES, ENDS, STARTS
from sabermart.estimators.evaluation import Evaluation, evaluate_binary
from sabermart.estimators.execution import chain
from sabermart.estimators.execution.chain import LEAD_CLASSES, MAX_LEAD, MAX_RUNS_ON_PLAY, STAGES
from sabermart.estimators.execution.states import station_to_station

# Five made-up plate appearances per state, by bases gained, so that a state nobody has seen still leads somewhere.
PRIOR = {0: 3.4, 1: 1.2, 2: 0.25, 4: 0.15}
Chain = dict[str, np.ndarray]


@dataclass(frozen=True)
class WinExpectancy(Estimator):
    name = "win_expectancy"
    family = "execution"
    key = ("game_pk", "play_number")
    inputs = ("scheduled_innings", "has_automatic_runner", "inning", "is_bottom", "outs", "base_code", "home_lead")
    targets = ("end_code", "runs", "is_plate_appearance", "can_end_game", "home_won")
    # Both chances, because 1 - p has no digits left in a rout.
    outputs = dict.fromkeys(("home_win_prob", "home_loss_prob", "tilt", "untilted_win_prob"), "double")

    min_rows: int = 5_000
    # Home and away transitions each get this many plays' worth of the two together.
    pooling: float = 50
    # A season with this many plays keeps half of its change from the one before.
    half_trusted_season: float = 3_000
    # The same for the tilt of an inning or of a lead, and for what the two add together.
    half_trusted_situation: float = 10_000
    half_trusted_interaction: float = 20_000

    def fit(self, rows: Columns) -> Fitted:
        fitted = self._fit_chain(rows)
        plate_appearances = subset(rows, rows["is_plate_appearance"])
        transitions = self._transitions(plate_appearances)
        shares = transitions.sum(axis=3)
        values = fitted["values"][:, np.minimum(np.arange(ENDS), STARTS)]
        terms = [
            Term(("top", "bottom")[half], name, estimate, level=int(start * ENDS + end))
            for half, start, end in np.argwhere(shares)
            for name, estimate in (
                ("share", shares[half, start, end]),
                ("run_value", np.average(values[start, end], weights=transitions[half, start, end])),
            )
        ]
        swings = np.abs(_batting_wpa(_untilted(fitted), plate_appearances))
        terms.append(Term("leverage", "average_swing", swings.mean()))
        return Fitted({"chain.npz": pack(fitted)}, self._evaluate(rows), terms)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        """Three outs is a state too: the moment a half-inning ends."""
        fitted = unpack(artifacts["chain.npz"])
        # A season without regular-season games takes the tilt of the last one before it, or else of the first.
        season = (np.searchsorted(fitted["seasons"], rows["season"], side="right") - 1).clip(0)
        level = fitted["season_tilts"][season]
        states = [(_starts(rows), rows["home_lead"])]
        (odds,) = _odds(fitted, level, rows, states)
        (untilted,) = _odds(_untilted(fitted), 0 * level, rows, states)
        tilt = level + fitted["tilts"][_situations(rows)]
        return dict(zip(self.outputs, (*odds.T, tilt, untilted[:, 0]), strict=True))

    def _transitions(self, rows: Columns) -> np.ndarray:
        """Probabilities by half, start, end and runs."""
        # A walk-off hides what the half-inning would have gone on to do.
        plays = subset(rows, ~rows["can_end_game"])
        counts = np.zeros((2, STARTS, ENDS, MAX_RUNS_ON_PLAY + 1))
        np.add.at(counts, (plays["is_bottom"].astype(int), _starts(plays), plays["end_code"], plays["runs"]), 1)
        both = counts.sum(axis=0)
        for start in range(STARTS):
            for bases_gained, weight in PRIOR.items():
                both[start, *station_to_station(start, bases_gained)] += weight
        counts += self.pooling * both / both.sum(axis=(1, 2), keepdims=True)
        return counts / counts.sum(axis=(2, 3), keepdims=True)

    def _fit_chain(self, rows: Columns) -> Chain:
        moves = chain.to_three_outs(self._transitions(rows))
        to_come = chain.run_expectancy(moves.mean(axis=0))
        values = to_come[None, :, None] + np.arange(MAX_RUNS_ON_PLAY + 1) - to_come[:STARTS, None, None]
        starts, ends = _starts(rows), np.minimum(rows["end_code"], STARTS)
        usual = (moves * values).sum(axis=(2, 3))[rows["is_bottom"].astype(int), starts]
        surprise = values[starts, ends, rows["runs"]] - usual

        fitted = {"moves": moves, "values": values, "tilts": self._situation_tilts(rows, surprise)}

        # A season's own tilt is the one at which its batters and pitchers break even in win probability.
        wpa = _batting_wpa(fitted, rows)
        seasons, season, sizes = np.unique(rows["season"], return_inverse=True, return_counts=True)
        break_even = np.bincount(season, wpa) / (sizes * np.mean(wpa * surprise))
        tilts = [0.0]
        for own, trust in zip(break_even, sizes / (sizes + self.half_trusted_season), strict=True):
            tilts.append(trust * own + (1 - trust) * tilts[-1])
        return fitted | {"seasons": seasons, "season_tilts": np.array(tilts[1:])}

    def _situation_tilts(self, rows: Columns, surprise: np.ndarray) -> np.ndarray:
        """By stage and lead class, from a ridge regression. A small tilt moves the mean run value by its variance."""
        cells, is_whole = STAGES * LEAD_CLASSES, ~rows["can_end_game"]
        cell = np.ravel_multi_index(_situations(rows), (STAGES, LEAD_CLASSES))
        sums, plays = (np.bincount(cell, weights, cells) for weights in (surprise * is_whole, is_whole))
        stage, lead = np.unravel_index(np.arange(cells), (STAGES, LEAD_CLASSES))
        design = np.hstack([np.eye(STAGES)[stage], np.eye(LEAD_CLASSES)[lead], np.eye(cells)])
        penalty = [self.half_trusted_situation] * (STAGES + LEAD_CLASSES) + [self.half_trusted_interaction] * cells
        effects = np.linalg.solve((design.T * plays) @ design + np.diag(penalty), design.T @ sums)
        return (design @ effects).reshape(STAGES, LEAD_CLASSES) / surprise.var()

    def _evaluate(self, rows: Columns) -> list[Evaluation]:
        """One play from each decided game, since a game's plays share one result, under a chain that never saw it."""
        games, first, plays = np.unique(rows["game_pk"], return_index=True, return_counts=True)
        sample = subset(rows, first + np.random.default_rng(0).integers(plays))
        decided = ~np.isnan(sample["home_won"])
        if not decided.any() or len(np.unique(games % 2)) < 2:
            return []
        prob = np.empty(len(games))
        for fold in range(2):
            artifacts = {"chain.npz": pack(self._fit_chain(subset(rows, rows["game_pk"] % 2 != fold)))}
            prob[games % 2 == fold] = self.predict(artifacts, subset(sample, games % 2 == fold))["home_win_prob"]
        return [evaluate_binary("winner", prob[decided], sample["home_won"][decided], "home win")]


def _starts(rows: Columns) -> np.ndarray:
    return BASE_STATES * rows["outs"] + rows["base_code"]


def _situations(rows: Columns) -> tuple[np.ndarray, np.ndarray]:
    batting_lead = np.where(rows["is_bottom"], 1, -1) * rows["home_lead"]
    return chain.stage_of(rows["inning"], rows["scheduled_innings"]), chain.lead_class_of(batting_lead)


def _untilted(fitted: Chain) -> Chain:
    return fitted | {"tilts": 0 * fitted["tilts"]}


def _batting_wpa(fitted: Chain, plays: Columns) -> np.ndarray:
    """Before any season's own tilt."""
    sign, ends = np.where(plays["is_bottom"], 1, -1), np.minimum(plays["end_code"], STARTS)
    states = [(_starts(plays), plays["home_lead"]), (ends, plays["home_lead"] + sign * plays["runs"])]
    before, after = _odds(fitted, np.zeros(len(sign)), plays, states)
    return sign * (after - before)[:, 0]


def _odds(fitted: Chain, levels: np.ndarray, rows: Columns, states: list[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """For each (state, home lead) in the rows' half-innings, the chances of a home win and of a loss."""
    odds = np.empty((len(states), len(levels), 2))
    for level in np.unique(levels):
        tilts = (level + fitted["tilts"])[:, None, :, None, None, None]
        moves = fitted["moves"][:, None] * np.exp(tilts * fitted["values"])
        moves /= moves.sum(axis=(-2, -1), keepdims=True)
        for innings, has_runner in product(np.unique(rows["scheduled_innings"]), (False, True)):
            is_ruled_so = (rows["scheduled_innings"] == innings) & (rows["has_automatic_runner"] == has_runner)
            chosen = np.flatnonzero((levels == level) & is_ruled_so)
            if not len(chosen):
                continue
            solved = chain.solve(moves, int(innings), has_runner)
            half = np.minimum(rows["inning"][chosen], innings + 1) - 1, rows["is_bottom"][chosen].astype(int)
            for index, (state, lead) in enumerate(states):
                odds[index, chosen] = solved[*half, state[chosen], lead[chosen].clip(-MAX_LEAD, MAX_LEAD) + MAX_LEAD]
    return odds / odds.sum(axis=2, keepdims=True)
