"""Win expectancy, and the models of where a ball in play leaves the inning."""
