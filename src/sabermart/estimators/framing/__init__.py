"""Called strikes: what the pitch alone earned, and what the catcher and umpire added."""

# Umpires change their zone from year to year, so a season's own first week or so beats a whole earlier one.
ENOUGH_GAMES = 100
