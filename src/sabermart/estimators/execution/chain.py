"""Solves a Markov chain over inning, half, outs, bases and lead for each club's chance of winning."""

import numpy as np

from sabermart.estimators.codes import STARTS

MAX_LEAD = 45
LEADS = np.arange(-MAX_LEAD, MAX_LEAD + 1)
MAX_RUNS_ON_PLAY = 4
RUNNER_ON_SECOND = 2
# Scoring differs with the batting club's lead, since the score decides who pitches. Each edge starts a class.
LEAD_EDGES = (-4, -2, 0, 1, 3, 5)
LEAD_CLASSES = len(LEAD_EDGES) + 1
# Nine innings, counted back from the last scheduled one, and then all extra innings.
STAGES = 10


def stage_of(inning: np.ndarray | int, scheduled_innings: np.ndarray | int) -> np.ndarray:
    return np.clip(inning - scheduled_innings + STAGES - 2, 0, STAGES - 1)


def lead_class_of(batting_lead: np.ndarray) -> np.ndarray:
    return np.searchsorted(LEAD_EDGES, batting_lead, side="right")


def to_three_outs(transitions: np.ndarray) -> np.ndarray:
    """From probabilities by (..., start, end, runs), the same with every way of making the third out as one end."""
    return np.concatenate([transitions[..., :STARTS, :], transitions[..., STARTS:, :].sum(-2, keepdims=True)], -2)


def run_expectancy(moves: np.ndarray) -> np.ndarray:
    """Runs to come from each start, and from three outs."""
    on_the_play = moves.sum(axis=1) @ np.arange(MAX_RUNS_ON_PLAY + 1)
    return np.append(np.linalg.solve(np.eye(STARTS) - moves[:, :STARTS].sum(axis=2), on_the_play), 0)


def solve(moves: np.ndarray, scheduled_innings: int, has_automatic_runner: bool) -> np.ndarray:
    """The home club's chances of winning and of losing, by inning, half, state and lead.

    `moves` are by stage, half, lead class, start, end and runs. One inning past the scheduled ones stands for every
    extra inning, and the last state is three outs.
    """

    def inning(stage: int, afterwards: np.ndarray, opening: int) -> np.ndarray:
        bottom = _half_inning(moves[stage, 1], afterwards)
        top = _half_inning(moves[stage, 0], bottom[opening, ::-1])[:, ::-1]
        return np.stack([top, bottom])

    extra_opening = RUNNER_ON_SECOND if has_automatic_runner else 0
    final = np.column_stack([LEADS > 0, LEADS < 0]).astype(float)
    # Extra innings repeat until one is decisive, so a tie is worth the odds within a decisive one.
    decisive = inning(STAGES - 1, final, extra_opening)[0, extra_opening, MAX_LEAD]
    final[MAX_LEAD] = decisive / decisive.sum()
    innings, afterwards = [inning(STAGES - 1, final, extra_opening)], final
    for number in range(scheduled_innings, 0, -1):
        innings.append(inning(int(stage_of(number, scheduled_innings)), afterwards, 0))
        afterwards = innings[-1][0, 0]
    return np.stack(innings[::-1])


def _half_inning(moves: np.ndarray, afterwards: np.ndarray) -> np.ndarray:
    """Chances by state and the batting club's lead. A lead only grows, so each follows from those above it."""
    scoreless = np.linalg.inv(np.eye(STARTS) - moves[:, :, :STARTS, 0]).clip(0)
    leaving = moves.copy()
    leaving[:, :, :STARTS, 0] = 0
    # Where each state stands once a run has scored or the side is out, by runs and then end.
    steps = scoreless @ leaving.swapaxes(2, 3).reshape(LEAD_CLASSES, STARTS, -1)
    by_lead = np.concatenate([afterwards, np.repeat(afterwards[-1:], MAX_RUNS_ON_PLAY, axis=0)])
    chances = np.repeat(by_lead[:, None], STARTS + 1, axis=1)
    for lead, lead_class in reversed(list(enumerate(lead_class_of(LEADS)))):
        chances[lead, :STARTS] = steps[lead_class] @ chances[lead : lead + MAX_RUNS_ON_PLAY + 1].reshape(-1, 2)
    return chances[: len(LEADS)].swapaxes(0, 1)
