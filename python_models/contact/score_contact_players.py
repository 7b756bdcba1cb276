from sabermart.estimators.contact.players import ContactPlayers
from sabermart.warehouse.scoring import score_new_games


def model(dbt, session):
    dbt.config(materialized="incremental", unique_key="game_pk")
    return score_new_games(
        session, dbt.this, ContactPlayers(), dbt.ref("fit_contact_players"), dbt.ref("int_contact_player_rows")
    )
