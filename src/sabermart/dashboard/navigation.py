"""The menu, and what every page shares: its style, its view of the published file and the simulation notice."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import duckdb
import streamlit as st

from sabermart import published
from sabermart.dashboard.elements import notice
from sabermart.dashboard.reading import NothingToShow, Tables
from sabermart.dashboard.views import batter, catcher, game, leaders, models, pitcher, umpire
from sabermart.errors import SabermartError
from sabermart.home import Home

PAGES = {
    "Leaderboards": leaders.show,
    "Pitchers": pitcher.show,
    "Batters": batter.show,
    "Catchers": catcher.show,
    "Umpires": umpire.show,
    "Games": game.show,
    "Models": models.show,
}


def draw(show: Callable[[Tables], None]) -> None:
    """The file is opened for one drawing only, so the next click sees a newly published one."""
    try:
        with published.connect(Home.from_environment()) as connection:
            if published.is_simulated(connection):
                notice("Simulated data: these players and games are invented.", kind="simulated")
            tables = Tables(connection)
            for line in tables.borrowed_yardsticks():
                notice(line)
            show(tables)
    except (NothingToShow, SabermartError) as error:
        notice(str(error))
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        notice(
            "The published file lacks a table or column that this page needs; `sabermart build` writes it anew.\n"
            + str(error).splitlines()[0]
        )


def show_current_page() -> None:
    pages = [st.Page(partial(draw, show), title=title, url_path=title.lower()) for title, show in PAGES.items()]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · sabermart", page_icon="⚾", layout="wide")
    st.html(Path(__file__).with_name("style.css"))
    page.run()
