from sabermart.estimators.batter_projection import BatterProjection
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, BatterProjection(), dbt.ref("int_batter_projection_rows"))
