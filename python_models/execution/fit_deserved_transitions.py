from sabermart.estimators.execution.deserved import DeservedTransitions
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, DeservedTransitions(), dbt.ref("int_deserved_balls"))
