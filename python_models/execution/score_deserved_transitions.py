from sabermart.estimators.execution.deserved import DeservedTransitions
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, DeservedTransitions(), dbt.ref("fit_deserved_transitions"), dbt.ref("int_deserved_balls")
    )
