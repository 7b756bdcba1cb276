from sabermart.estimators.pitch_quality.shapes import PitchShapes
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, PitchShapes(), dbt.ref("int_pitch_shape_rows"))
