from sabermart.estimators.framing.effects import CallEffects
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, CallEffects(), dbt.ref("fit_framing_effects"), dbt.ref("int_framing_effect_rows")
    )
