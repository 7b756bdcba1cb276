from sabermart.estimators.framing.effects import CallEffects
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, CallEffects(), dbt.ref("int_framing_effect_rows"))
