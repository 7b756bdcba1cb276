from sabermart.estimators.batter_projection import BatterLevels
from sabermart.warehouse.scoring import score_stale_seasons


def model(dbt, session):
    dbt.config(materialized="incremental")
    return score_stale_seasons(session, BatterLevels(), dbt.ref("fit_batter_projection"), dbt.ref("int_batter_records"))
