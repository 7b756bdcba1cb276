from sabermart.estimators.execution.win_expectancy import WinExpectancy
from sabermart.warehouse.scoring import score_every_row


def model(dbt, session):
    return score_every_row(WinExpectancy(), dbt.ref("fit_win_expectancy"), dbt.ref("int_game_states"))
