"""An invented league in Baseball Savant's layout, with planted skills for the metrics to recover."""

from sabermart.simulate.league import League, simulate
from sabermart.simulate.people import MAX_TEAMS

__all__ = ["MAX_TEAMS", "League", "simulate"]
