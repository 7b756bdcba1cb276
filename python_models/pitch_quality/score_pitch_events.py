from sabermart.estimators.pitch_quality.events import PitchEvents
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    pitches = dbt.ref("int_pitch_features")
    return score_new_games(session, dbt.this, PitchEvents(), dbt.ref("fit_pitch_events"), pitches)
