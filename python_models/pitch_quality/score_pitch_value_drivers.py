from sabermart.estimators.pitch_quality.values import PitchValueDrivers
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    sample = dbt.ref("int_pitch_driver_sample")
    return score_new_games(session, dbt.this, PitchValueDrivers(), dbt.ref("fit_pitch_values"), sample)
