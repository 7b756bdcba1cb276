from sabermart.estimators.execution.placed import PlacedTransitions
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, PlacedTransitions(), dbt.ref("int_placed_balls"))
