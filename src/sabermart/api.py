"""sabermart in a notebook. These are also `sabermart.connect`, `sabermart.grade` and `sabermart.what_if`."""

import warnings
from pathlib import Path
from typing import Literal

import pandas as pd
from duckdb import DuckDBPyConnection

from sabermart import published
from sabermart.grading import pitchers
from sabermart.grading.grades import Grades
from sabermart.grading.reading import Location, Pitches, Reader
from sabermart.grading.what_if import Change, require_one_question
from sabermart.home import Home


def connect(home: Location | None = None) -> DuckDBPyConnection:
    """The published tables, read-only: `connect().sql("from pitcher_seasons").df()`.

    `home` defaults to $SABERMART_HOME, or else ./warehouse. The connection blocks no build, and goes on showing the
    one that it opened.
    """
    return published.connect(_home(home))


def grade(pitches: Pitches, by: Literal["arsenal", "pitcher", "pitch"] = "arsenal") -> pd.DataFrame:
    """StuffPro and PitchPro for a frame, file or folder of Savant's or Trackman's rows, against the reference set.

    By pitch, a frame's rows come back in its order and with its index. Raises SabermartError for rows in other units or
    an unknown layout.
    """
    reader = Reader()
    grades = Grades.of(reader, pitches)
    frame = grades.by(by).df()
    if by == "pitch" and isinstance(pitches, pd.DataFrame):
        # A blank row is not read, and keeps its place all the same.
        frame = frame.set_index("row_in_file").drop(columns="file").reindex(range(1, len(pitches) + 1))
        frame = frame.set_axis(pitches.index)
        frame.loc[frame.pitcher.isna().to_numpy(), "unscored_reason"] = "not tracked"
    _warn(reader.notes)
    return frame


def what_if(
    pitcher: str | int | None = None,
    pitch_type: str | None = None,
    *,
    pitches: Pitches | None = None,
    season: int | None = None,
    speed: float | None = None,
    arm_side_break: float | None = None,
    vertical_break: float | None = None,
    spin_rate: float | None = None,
    release_height: float | None = None,
    release_side: float | None = None,
    extension: float | None = None,
    arm_angle: float | None = None,
    suggest: bool = False,
    home: Location | None = None,
) -> pd.DataFrame:
    """A pitch's grades before and after adding mph, inches of break, rpm, feet of release or degrees of slot to it.

    `pitcher` is a name, part of one, or an id, and may be left out when there is only one. His latest season, or
    `season`, comes from `pitches` if that is given, and otherwise from the warehouse. With `suggest`, the rows are
    instead the pitch types that he lacks. `unfamiliar_reason` says when a shape is outside what the models have seen.
    """
    change = Change(
        speed, arm_side_break, vertical_break, spin_rate, release_height, release_side, extension, arm_angle
    )
    require_one_question(pitch_type, change, suggest)
    name = None if pitcher is None else str(pitcher)
    if pitches is None:
        found = pitchers.from_warehouse(_home(home), name, season)
    else:
        reader = Reader()
        found = pitchers.from_rows(reader, pitches, name, season)
        _warn(reader.notes)
    return found.answer(pitch_type, change)


def _home(home: Location | None) -> Home:
    return Home.from_environment() if home is None else Home(Path(home).absolute())


def _warn(notes: list[str]) -> None:
    for note in notes:
        warnings.warn(note, stacklevel=3)
