import pytest


@pytest.fixture(scope="session")
def export(league):
    """A simulated pitcher's season, without the mark that keeps the reference set from it."""
    season = league.pitches[league.pitches.game_year == 2024].drop(columns="is_simulated")
    return season[season.pitcher == season.pitcher.mode()[0]].reset_index(drop=True)
