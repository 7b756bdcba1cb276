from sabermart.estimators.batter_projection import BatterProjection
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, BatterProjection(), dbt.ref("fit_batter_projection"), dbt.ref("int_batter_projection_rows")
    )
