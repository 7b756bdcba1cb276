from sabermart.estimators.execution.smooth import SmoothTransitions
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, SmoothTransitions(), dbt.ref("fit_execution_transitions"), dbt.ref("int_directed_balls")
    )
