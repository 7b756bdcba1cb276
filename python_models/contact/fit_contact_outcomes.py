from sabermart.estimators.contact.outcomes import ContactOutcomes
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, ContactOutcomes(), dbt.ref("int_contact_rows"))
