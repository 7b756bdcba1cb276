"""Balls in play: what the contact alone earned, and what the batter and pitcher added."""

from sabermart.estimators.codes import CONTACT_OUTCOMES

# The `outcome` column indexes this.
OUTCOMES = CONTACT_OUTCOMES
# Column prefixes: in the park where the ball was hit, and in an average one.
PARKS = ("", "neutral_")
FIRST_STAGE_PROBS = tuple(f"{park}{outcome}_prob" for park in PARKS for outcome in OUTCOMES)
