from sabermart.estimators.contact.outcomes import ContactOutcomes
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, ContactOutcomes(), dbt.ref("fit_contact_outcomes"), dbt.ref("int_contact_rows")
    )
