"""What `grade` gives: a row per arsenal, pitcher or pitch."""

from dataclasses import dataclass

from duckdb import DuckDBPyRelation

from sabermart.errors import SabermartError
from sabermart.grading.bench import Bench
from sabermart.grading.reading import Pitches, Reader
from sabermart.grading.templates import GRADING
from sabermart.grading.yardstick import reference_yardstick

LEVELS = ("arsenal", "pitcher", "pitch")
OF_ONE_TYPE = (
    *("pitch_type", "usage", "release_speed", "arm_side_break_in", "induced_vertical_break_in"),
    *("release_spin_rate", "spin_efficiency"),
)


@dataclass(frozen=True)
class Grades:
    bench: Bench

    @classmethod
    def of(cls, reader: Reader, pitches: Pitches) -> "Grades":
        bench = Bench(reference_yardstick(), GRADING)
        reader.put(bench, pitches)
        return cls(bench)

    def by(self, level: str) -> DuckDBPyRelation:
        if level not in LEVELS:
            raise SabermartError(f"Grades are by {', '.join(LEVELS)}, not {level!r}.")
        if level == "pitch":
            return self.bench.read("grades_by_pitch")
        if not self.bench.table("pitch_grades").limit(1).fetchall():
            raise SabermartError(f"No pitch can be graded. {self.left_out()}")
        rows = self.bench.read("grades_by_arsenal")
        if level == "arsenal":
            return rows.filter("pitch_type is not null")
        return rows.filter("pitch_type is null").select(f"* exclude ({', '.join(OF_ONE_TYPE)})")

    def left_out(self) -> str | None:
        """A sentence on the rows that the summaries do not count."""
        reasons = self.bench.read("left_out").fetchall()
        return f"Left out: {'; '.join(f'{reason} ({rows:,})' for reason, rows in reasons)}." if reasons else None

    def is_simulated(self) -> bool:
        return bool(self.bench.table("file_pitches").filter("is_simulated").limit(1).fetchall())
