from sabermart.estimators.execution.win_expectancy import WinExpectancy
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, WinExpectancy(), dbt.ref("int_chain_plays"))
