from sabermart.estimators.execution.deserved_outcomes import DeservedOutcomes
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, DeservedOutcomes(), dbt.ref("int_contact_rows"))
