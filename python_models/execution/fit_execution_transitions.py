from sabermart.estimators.execution.smooth import SmoothTransitions
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, SmoothTransitions(), dbt.ref("int_directed_balls"))
