"""Text, tiles, percentile bars and tables.

Streamlit reads most strings as Markdown, so whatever comes from the data or the URL is drawn here, as escaped HTML.
"""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from sabermart.dashboard.charts import COLD, HOT
from sabermart.dashboard.labels import label, number_format, written

ROW_HEIGHT = 30


def title(text: str, *details: Any) -> None:
    subtitle = " · ".join(str(detail) for detail in details if pd.notna(detail))
    st.html(f'<div class="title"><h1>{escape(text)}</h1><p>{escape(subtitle)}</p></div>')


def section(heading: str, explanation: str) -> None:
    st.html(f'<div class="section"><h2>{escape(heading)}</h2><p>{escape(explanation)}</p></div>')


def note(text: str) -> None:
    st.html(f'<p class="note">{escape(text)}</p>')


def notice(text: str, kind: str = "plain") -> None:
    st.html(f'<div class="notice {kind}" role="status">{escape(text)}</div>')


def tiles(row: pd.Series, columns: Sequence[str], descriptions: Mapping[str, str]) -> None:
    cells = (
        f'<div class="tile" title="{escape(descriptions.get(column, ""))}">'
        f"<span>{label(column)}</span><b>{written(column, row[column])}</b></div>"
        for column in columns
    )
    st.html(f'<div class="tiles">{"".join(cells)}</div>')


def percentile_bars(row: pd.Series, ranks: Mapping[str, str], descriptions: Mapping[str, str]) -> None:
    """`ranks` maps each metric to the column that holds its percentile."""
    section("Percentiles", "Among the season's regulars. 100 is always the best, whichever way the metric runs.")
    bars = []
    for column, rank in ranks.items():
        if pd.notna(row[rank]):
            percentile = int(row[rank])
            colour = f"color-mix(in oklab, {HOT if percentile > 50 else COLD} {abs(percentile - 50) * 2}%, #8d949e)"
            meaning = "\n".join(descriptions.get(name, "") for name in (column, rank))
            bars.append(
                f'<div class="percentile" title="{escape(meaning)}"><span>{label(column)}</span>'
                f'<div class="track"><div class="fill" style="width: {percentile}%; background: {colour}">'
                f"<b>{percentile}</b></div></div><span>{written(column, row[column])}</span></div>"
            )
    if bars:
        st.html("".join(bars))
    else:
        notice("Not ranked: too little playing time this season, or too little data for the models.")


def without_markdown(text: str) -> str:
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text.replace("`", ""))


def table(rows: pd.DataFrame, descriptions: Mapping[str, str], *, visible_rows: int = 15, **configured: Any) -> None:
    """A sortable table whose headers explain themselves on hover. `configured` overrides columns by name."""
    shown, config = rows.copy(), dict[str, Any]()
    for column in map(str, rows):
        header: dict[str, Any] = {
            "label": label(column),
            "help": without_markdown(descriptions.get(column, "")) or None,
        }
        if column.endswith("_percentile"):
            config[column] = st.column_config.ProgressColumn(**header, format="%d", min_value=0, max_value=100)
        elif rows[column].dtype.kind in "if":
            spec, scale = number_format(column, rows[column])
            shown[column] = rows[column] * scale
            config[column] = st.column_config.NumberColumn(**header, format=spec)
        elif rows[column].dtype.kind == "M":
            config[column] = st.column_config.DateColumn(**header)
        else:
            config[column] = st.column_config.Column(**header)
    st.dataframe(
        shown,
        column_config=config | configured,
        hide_index=True,
        placeholder="",
        row_height=ROW_HEIGHT,
        height="content" if len(rows) <= visible_rows else ROW_HEIGHT * (visible_rows + 1) + 5,
    )


def link_column(heading: str) -> Any:
    return st.column_config.LinkColumn(heading, display_text="Open", width=60)
