from sabermart.estimators.framing.neighbours import NeighbourStrikes
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, NeighbourStrikes(), dbt.ref("fit_framing_neighbours"), dbt.ref("int_framing_rows")
    )
