from sabermart.estimators.framing.neutral import NeutralStrikes
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, NeutralStrikes(), dbt.ref("int_framing_rows"))
