from sabermart.estimators.pitcher_projection import PitcherProjection
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, PitcherProjection(), dbt.ref("int_pitcher_projection_rows"))
