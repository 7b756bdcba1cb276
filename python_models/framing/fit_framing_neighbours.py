from sabermart.estimators.framing.neighbours import NeighbourStrikes
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, NeighbourStrikes(), dbt.ref("int_framing_rows"))
