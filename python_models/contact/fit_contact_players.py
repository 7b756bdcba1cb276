from sabermart.estimators.contact.players import ContactPlayers
from sabermart.warehouse.fitting import fit_if_due


def model(dbt, session):
    return fit_if_due(session, dbt.this, ContactPlayers(), dbt.ref("int_contact_player_rows"))
