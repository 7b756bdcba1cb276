from sabermart.estimators.execution.deserved_outcomes import DeservedOutcomes
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, DeservedOutcomes(), dbt.ref("fit_deserved_outcomes"), dbt.ref("int_contact_rows")
    )
