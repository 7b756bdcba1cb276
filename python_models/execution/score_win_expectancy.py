from sabermart.estimators.execution.win_expectancy import WinExpectancy
from sabermart.warehouse.scoring import score_stale_seasons


def model(dbt, session):
    dbt.config(materialized="incremental")
    return score_stale_seasons(session, WinExpectancy(), dbt.ref("fit_win_expectancy"), dbt.ref("int_game_states"))
