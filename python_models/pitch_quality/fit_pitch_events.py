from sabermart.estimators.pitch_quality.events import PitchEvents
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, PitchEvents(), dbt.ref("int_pitch_quality_rows"))
