from sabermart.estimators.pitcher_projection import PitcherProjection
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    records = dbt.ref("int_pitcher_records")
    return score_new_games(session, dbt.this, PitcherProjection(), dbt.ref("fit_pitcher_projection"), records)
