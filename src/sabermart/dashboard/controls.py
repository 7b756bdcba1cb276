"""Widgets whose state is the URL, so that whatever is on screen can be linked to."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

import pandas as pd
import streamlit as st

Option = TypeVar("Option")


def choose(label: str, parameter: str, options: Mapping[Option, str], default: Option | None = None) -> Option:
    """The option that the URL names, or else the default, or else the first."""
    by_text = {str(option): option for option in options}
    wanted = (st.query_params.get(parameter, ""), str(default), *by_text)
    chosen = next(text for text in wanted if text in by_text)
    # Streamlit tells options apart by their labels, and players share names.
    uses = Counter(options.values())
    names = {str(option): name if uses[name] == 1 else f"{name} ({option})" for option, name in options.items()}
    st.session_state[parameter] = chosen
    st.selectbox(
        label,
        names,
        format_func=lambda text: names.get(text, text),
        key=parameter,
        on_change=lambda: st.query_params.update({parameter: st.session_state[parameter]}),
    )
    return by_text[chosen]


def choose_season(seasons: Iterable[int], default: int | None = None) -> int:
    latest_first = {int(season): str(season) for season in sorted(set(seasons), reverse=True)}
    return choose("Season", "season", latest_first, default)


def choose_team(teams: Iterable[str]) -> str:
    """A club's code, or nothing for all of them."""
    return choose("Team", "team", {"": "All teams"} | {team: team for team in sorted(set(teams))})


def pin(**parameters: int) -> None:
    """Write defaults into the URL too, since a later build may have other defaults."""
    texts = {name: str(value) for name, value in parameters.items()}
    if any(st.query_params.get(name) != text for name, text in texts.items()):
        st.query_params.update(texts)


def folded(text: str) -> str:
    """Lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())


def matching(names: pd.Series, search: str) -> list[bool]:
    """Which names hold every word of the search, in any order."""
    words = folded(search).split()
    return [all(word in folded(name) for word in words) for name in names.fillna("")]


def search_box() -> str:
    return st.text_input("Search", placeholder="Part of a name, then Enter", key="search")
