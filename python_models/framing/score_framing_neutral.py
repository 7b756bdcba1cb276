from sabermart.estimators.framing.neutral import NeutralStrikes
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, NeutralStrikes(), dbt.ref("fit_framing_neutral"), dbt.ref("int_framing_rows")
    )
