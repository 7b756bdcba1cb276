from sabermart.estimators.execution.placed import PlacedTransitions
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, PlacedTransitions(), dbt.ref("fit_placed_transitions"), dbt.ref("int_placed_balls")
    )
