"""How far to trust the numbers: the models' calibration, the metrics' reliability, and what is not fitted."""

import altair as alt
import pandas as pd
import streamlit as st

from sabermart.dashboard import charts
from sabermart.dashboard.controls import choose, choose_season
from sabermart.dashboard.elements import note, notice, section, table, title
from sabermart.dashboard.labels import label
from sabermart.dashboard.reading import Tables

SUBJECTS = {
    "pitcher": "Pitchers",
    "arsenal": "Pitch types",
    "batter": "Batters",
    "batter_contact": "Batters' contact",
    "catcher": "Catchers",
}
# Bins with fewer held-out rows are noise.
FEWEST_ROWS = 10


def show(tables: Tables) -> None:
    title("Models", "How well the models are calibrated, and how soon each metric can be trusted.")
    unfitted = tables.read("select family, model_name, season, reason from model_status where not is_fitted")
    if not unfitted.empty:
        section("Not fitted", "The lake holds too little for these, so their columns are empty.")
        table(unfitted, tables.descriptions("model_status"))
    borrowed = tables.read(
        """
        select family, model_name, season, source, array_to_string(training_seasons, ', ') as training_seasons
        from model_status where source != 'lake'
        """
    )
    if not borrowed.empty:
        section("Borrowed", "These learned from other games, and their calibration below is on those.")
        table(borrowed, tables.descriptions("model_status"), visible_rows=6)
    show_calibration(tables)
    show_reliability(tables)


def show_calibration(tables: Tables) -> None:
    section(
        "Calibration",
        "Predictions against results, on rows that the model never saw. A calibrated model lies on the diagonal.",
    )
    cards = tables.read(
        """
        select
            concat_ws(':', model_name, season) as fit, submodel as part, held_out_rows, loss_name as loss,
            held_out_loss, constant_loss, loss_explained, model_name, season
        from model_cards order by model_name, season desc, held_out_rows desc, submodel
        """
    )
    if cards.empty:
        notice("No model is fitted yet.")
        return
    plot, details = st.columns([2, 3], gap="medium")
    with details:
        fit_column, part_column = st.columns(2)
        with fit_column:
            fits = {fit: label(fit).replace(":", ", ") for fit in cards.fit}
            fit = choose(
                "Model", "model", fits, next((fit for fit in fits if fit.startswith("contact_outcomes")), None)
            )
        parts = cards[cards.fit == fit]
        with part_column:
            part = choose("Part", "part", dict(zip(parts.part, parts.part, strict=True)))
        table(parts.drop(columns=["fit", "model_name", "season"]), tables.descriptions("model_cards"), visible_rows=9)
        note("Loss explained compares the model with always predicting the average. Higher is better.")
    bins = tables.read(
        f"""
        select replace(outcome, '_', ' ') as outcome, predicted, observed, rows from model_calibration
        where concat_ws(':', model_name, season) = $fit and submodel = $part and rows >= {FEWEST_ROWS}
            and outcome not like 'not %'
        """,
        fit=fit,
        part=part,
    )
    with plot:
        if bins.empty:
            notice("Too few held-out rows to draw.")
        else:
            charts.draw(calibration_chart(bins), 420)


def calibration_chart(bins: pd.DataFrame) -> alt.LayerChart:
    values = bins[["predicted", "observed"]].to_numpy()
    ends = [values.min(), values.max()]
    scale = alt.Scale(zero=False)
    x, y = alt.X("predicted:Q", title="Predicted", scale=scale), alt.Y("observed:Q", title="Observed", scale=scale)
    diagonal = alt.Chart(pd.DataFrame({"predicted": ends, "observed": ends})).encode(x=x, y=y)
    colour = alt.Color("outcome:N", title=None, scale=alt.Scale(scheme="tableau10"), legend=alt.Legend(columns=5))
    curves = alt.Chart(bins).encode(x=x, y=y, color=colour)
    dots = curves.mark_circle(opacity=0.85).encode(
        size=alt.Size("rows:Q", legend=None, scale=alt.Scale(type="sqrt", range=[10, 260])),
        tooltip=[
            "outcome:N",
            "rows:Q",
            alt.Tooltip("predicted:Q", format=".3f"),
            alt.Tooltip("observed:Q", format=".3f"),
        ],
    )
    return alt.LayerChart(
        layer=[diagonal.mark_line(color=charts.GREY, strokeDash=[4, 4]), curves.mark_line(strokeWidth=1), dots]
    )


def show_reliability(tables: Tables) -> None:
    heading, subject_column, season_column = st.columns([4, 1, 1], vertical_alignment="bottom")
    with heading:
        section("Reliability", "Spearman correlations across players. Nearer 1 is more signal and less noise.")
    tests = tables.read("from metric_validation where population = 'all' and correlation is not null")
    if tests.empty:
        notice("Too few players have enough playing time to measure reliability.")
        return
    with subject_column:
        subjects = dict.fromkeys([*(name for name in SUBJECTS if name in set(tests.subject)), *tests.subject])
        subject = choose("Metrics of", "subject", {name: SUBJECTS.get(name, name) for name in subjects})
    tests = tests[tests.subject == subject].assign(name=lambda rows: rows.metric.map(label))
    with season_column:
        # The latest season has no next one to be compared with.
        season = choose_season(tests.season, max(tests.season[tests.test == "reliability"], default=None))
    tests = tests[tests.season == season]

    halves, repeats, predicts = st.columns(3, gap="medium")
    with halves:
        show_split_halves(tests[tests.test == "split_half"])
    with repeats:
        section("Year to year", f"Each metric in {season} against itself in {season + 1}.")
        show_next_season(tests[tests.test == "reliability"])
    with predicts:
        predictions = tests[tests.test == "prediction"]
        result = next(map(label, predictions.compared_with), "results")
        section("Prediction", f"Each metric in {season} against {result} in {season + 1}, without its sign.")
        show_next_season(predictions)


def show_split_halves(tests: pd.DataFrame) -> None:
    section("Split halves", "Agreement between two random halves of a sample, as the sample grows.")
    if tests.empty:
        notice("Too few players have enough playing time.")
        return
    sizes = alt.Axis(values=sorted(map(int, set(tests.sample_size))))
    lines = (
        alt.Chart(tests[["name", "sample_size", "correlation", "pairs"]])
        .mark_line(point=True)
        .encode(
            x=alt.X(
                "sample_size:Q", title=label(tests.unit.iloc[0]), scale=alt.Scale(type="log", nice=False), axis=sizes
            ),
            y=alt.Y("correlation:Q", title="Correlation"),
            color=alt.Color("name:N", title=None, scale=alt.Scale(scheme="tableau10"), legend=alt.Legend(columns=2)),
            tooltip=["name:N", "sample_size:Q", alt.Tooltip("correlation:Q", format=".2f"), "pairs:Q"],
        )
    )
    charts.draw(lines, 360)
    for metric, caution in tests[["name", "note"]].dropna().drop_duplicates().itertuples(index=False):
        note(f"{metric}. {caution}")


def show_next_season(tests: pd.DataFrame) -> None:
    if tests.empty:
        notice("This needs the following season too.")
        return
    is_flattered = tests.model_saw_compared_season.eq(True)
    rows = tests[["name", "pairs"]].assign(
        correlation=tests.correlation.abs().where(tests.test == "prediction", tests.correlation), flattered=is_flattered
    )
    base = alt.Chart(rows.sort_values("correlation", ascending=False)).encode(
        x=alt.X("correlation:Q", title="Correlation", scale=alt.Scale(domainMax=1)),
        y=alt.Y("name:N", title=None, sort=None, axis=alt.Axis(labelLimit=170)),
        tooltip=["name:N", alt.Tooltip("pairs:Q", title="Players")],
    )
    bars = base.mark_bar(color=charts.COLD).encode(
        opacity=alt.condition("datum.flattered", alt.value(0.45), alt.value(1))
    )
    figures = base.mark_text(align="left", dx=4).encode(text=alt.Text("correlation:Q", format=".2f"))
    charts.draw(bars + figures, 70 + 29 * len(rows))
    if is_flattered.any():
        note("Pale bars are from models that also learned from the later season, which can flatter them.")
