"""How well a reference set made from the earlier season serves the later one: exports, Trackman rows and what-ifs."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from measure import context_options, sabermart, statcast

from sabermart import connect, grade
from sabermart.estimators.pitch_quality.shapes import TRAITS
from sabermart.grading import pitchers
from sabermart.grading.reading import Reader
from sabermart.grading.what_if import Change
from sabermart.output import print_table
from sabermart.simulate.trackman import as_trackman

Figures = Iterator[tuple[str, int, float]]
KEY = ["game_pk", "at_bat_number", "pitch_number"]
# Each of what-if's options, over a pitcher's rows.
MEASURES = {
    "speed": "release_speed",
    "arm_side_break": "12 * pfx_x * if(p_throws = 'R', -1, 1)",
    "vertical_break": "12 * pfx_z",
    "spin_rate": "release_spin_rate",
    "release_height": "release_pos_z",
    "release_side": "release_pos_x * if(p_throws = 'R', -1, 1)",
    "extension": "release_extension",
    "arm_angle": "arm_angle",
}


class Trial:
    def __init__(self, seasons: Path, context: Path, folder: Path) -> None:
        self.folder, self.rows = folder, statcast(seasons).filter("game_type = 'R'")
        [(self.later,)] = self.rows.max("game_year").fetchall()
        self.earlier = self.later - 1
        if not (folder / "set").exists():
            self.rows.filter(f"game_year = {self.earlier}").write_parquet(str(folder / "earlier.parquet"))
            sabermart(folder / "earlier", "load", folder / "earlier.parquet", *context_options(context))
            sabermart(folder / "earlier", "reference", folder / "set")
            sabermart(folder / "whole", "load", seasons, *context_options(context))
        os.environ["SABERMART_REFERENCE"] = str(folder / "set")
        sabermart(folder / "whole", "build", "--train-through", self.earlier)
        self.whole = connect(folder / "whole")

    def table(self, name: str, where: str = "true") -> pd.DataFrame:
        return self.whole.sql(f"from {name} where season = {self.later} and {where}").df()

    def alone(self, name: str, where: str, table: str) -> pd.DataFrame:
        """A table built from those rows and nothing else: no games file and no players file."""
        export, home = self.folder / f"{name}.parquet", self.folder / name
        self.rows.filter(f"game_year = {self.later} and {where}").write_parquet(str(export))
        sabermart(home, "load", export)
        sabermart(home, "build")
        built = connect(home)
        assert built.sql("select source from season_yardsticks").fetchall() == [("reference",)]
        return built.table(table).df()

    def exports(self) -> Figures:
        """Under the set no player's figures rest on another's rows, so one build serves a role's exports."""
        for role, figure in (("pitcher", "stuff_pro"), ("batter", "qc_plus")):
            whole = self.table(f"{role}_seasons", "qualifies_for_title").set_index(f"{role}_id")
            alone = self.alone(role, f"{role} in {whole.index.tolist()}", f"{role}_seasons").set_index(f"{role}_id")
            shown = [
                figure + "_plus" * (role == "pitcher"),
                f"{figure}_percentile",
                "expected_execution_score_percentile",
            ]
            shown += ["pitch_pro_plus", "qc_plus", "projected_ra9"] if role == "pitcher" else ["projected_wobacon"]
            for column in shown:
                misses = (alone[column] - whole[column]).dropna().abs()
                yield f"{role}s' exports: mean miss of {column}", len(misses), misses.mean()
        week = self.alone(
            "week", f"game_date between '{self.later}-07-01' and '{self.later}-07-07'", "pitch_quality_pitches"
        )
        both = week.merge(self.table("pitch_quality_pitches"), on=KEY)
        for name in ("stuff_pro", "pitch_pro"):
            yield f"a week's pitches: r of {name}", len(both), both[f"{name}_x"].corr(both[f"{name}_y"])

    def trackman(self) -> Figures:
        month = self.rows.filter(f"game_year = {self.later} and month(game_date::date) = 6").df()
        savant, rewritten = grade(month, "pitcher").query("pitches >= 100").set_index("pitcher_id"), as_trackman(month)
        layouts = {
            "Trackman": rewritten,
            "no measured axis": (usual := rewritten.drop(columns="SpinAxis")),
            "nor trajectory": usual.drop(columns=["vx0", "vy0", "vz0", "ax0", "ay0", "az0"]),
            "nor tags": usual.drop(columns="TaggedPitchType"),
            "nor batter or count": usual.drop(columns=["BatterSide", "Balls", "Strikes"]),
        }
        for layout, rows in layouts.items():
            grades = grade(rows, "pitcher").drop_duplicates("pitcher_id").set_index("pitcher_id").reindex(savant.index)
            for name in ("stuff_pro", "pitch_pro"):
                yield f"{layout}: r of {name}", len(savant), grades[name].corr(savant[name])
                yield f"{layout}: shift of {name}", len(savant), (grades[name] - savant[name]).mean()

    def what_ifs(self) -> Figures:
        means = ", ".join(f"avg({measure}) as {name}" for name, measure in MEASURES.items())
        shapes = self.rows.aggregate(f"game_year, pitcher, pitch_type, count(*) as pitches, {means}").df()
        before, after = (
            shapes[shapes.game_year == year].set_index(["pitcher", "pitch_type"]) for year in (self.earlier, self.later)
        )
        arsenals = (
            self.whole.table("pitch_quality_arsenals").df().set_index(["season", "pitcher_id", "pitch_type"]).stuff_pro
        )
        regulars = set.intersection(
            *({*year.pitches.groupby("pitcher").sum().loc[lambda n: n >= 500].index} for year in (before, after))
        )
        season = self.rows.filter(f"game_year = {self.earlier}").df()
        changes, additions = [], []
        for number in sorted(regulars):
            pitcher = pitchers.from_rows(Reader(), season[season.pitcher == number], None, None)
            then, now = before.loc[number].query("pitches >= 100"), after.loc[number].query("pitches >= 100")
            moves = (now - then).dropna(subset="speed")[list(MEASURES)]
            rows = pitcher.what_if({name: Change(**move.dropna()) for name, move in moves.iterrows()})
            for name in moves.index:
                real = arsenals[self.later, number, name] - arsenals[self.earlier, number, name]
                changes.append((rows.stuff_pro[rows.pitch_type == name].diff().iloc[1], real))
            if new := list(now.index.difference(before.loc[number].query("pitches >= 10").index)):
                suggested = pitcher.suggest().set_index("pitch_type")
                for name in suggested.index.intersection(new):
                    usual = before.xs(name, level="pitch_type").query("pitches >= 30")[list(MEASURES)].mean()
                    additions.append(
                        _addition(
                            pitcher, name, suggested.loc[name], usual, now.loc[name], arsenals[self.later, number, name]
                        )
                    )
        predicted, real = np.array(changes).T
        yield "real changes: r of the change in stuff_pro", len(real), np.corrcoef(predicted, real)[0, 1]
        yield "real changes: real change per predicted", len(real), np.polyfit(predicted, real, 1)[0]
        for name, miss in pd.DataFrame(additions).abs().mean().items():
            yield f"added pitches: mean miss of {name}", len(additions), miss


def _addition(
    pitcher: pitchers.Pitcher, name: str, suggested: pd.Series, usual: pd.Series, real: pd.Series, real_grade: float
) -> dict[str, float]:
    """The league's average shape is thrown from his own slot."""
    shape = pd.DataFrame(
        usual[["speed", "arm_side_break", "vertical_break", "spin_rate"]].to_dict(), [name], list(TRAITS)
    )
    misses = {}
    for source, pitch in {"suggested": suggested, "league": pitcher.added(shape.astype(float)).iloc[0]}.items():
        breaks = pitch.arm_side_break_in - real.arm_side_break, pitch.induced_vertical_break_in - real.vertical_break
        misses |= {f"mph, {source}": pitch.release_speed - real.speed, f"break, {source}": np.hypot(*breaks)}
        misses[f"stuff_pro, {source}"] = pitch.stuff_pro - real_grade
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seasons", type=Path, help="a folder of Statcast Parquet files, of two seasons in a row")
    parser.add_argument("context", type=Path, help="a folder with games.csv and players.csv")
    parser.add_argument("--keep", type=Path, help="a folder in which the builds are kept for the next run")
    parser.add_argument("--only", choices=(parts := ("exports", "trackman", "what_ifs")))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(args.seasons, args.context, (args.keep or Path(scratch)).resolve())
        figures = [figure for part in parts if args.only in (None, part) for figure in getattr(trial, part)()]
    print_table(["figure", "cases", "value"], figures)


if __name__ == "__main__":
    main()
