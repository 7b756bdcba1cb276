from sabermart.estimators.pitch_quality.values import PitchValues
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    seed = dbt.ref("contact_run_values").select("contact_outcome, run_value::double")
    balls = dbt.ref("int_pitch_value_rows")
    return fit_if_due(session, dbt.this, PitchValues(run_values=dict(seed.fetchall())), balls)
