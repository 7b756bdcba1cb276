"""Grade the pitches in Savant or Trackman files against MLB. It needs no warehouse and writes nothing.

stuff_pro and pitch_pro are runs per 100 pitches, and lower is better. plus is 100 for MLB's average pitch, with 10 for
a standard deviation among pitchers. pct is the percentile among MLB's pitches of that type, or by pitcher among its
pitchers. run and ride are inches of break to the arm's side and upward. CSV and JSON have more columns.

examples:
  sabermart grade savant_data.csv
  sabermart grade trackman/ --by pitcher
  sabermart grade bullpen.csv --by pitch --format csv > graded.csv
"""

import argparse
import sys

from sabermart.commands import add_reading_options
from sabermart.output import PRINTERS, note_simulated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="FILE", help="a CSV or Parquet file, a folder of them, or a glob")
    parser.add_argument("--by", choices=("arsenal", "pitcher", "pitch"), default="arsenal", help="default: arsenal")
    parser.add_argument("--format", choices=PRINTERS, default="table")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> None:
    from sabermart.grading.grades import Grades
    from sabermart.grading.printing import PAGE_ROWS, print_grades
    from sabermart.grading.reading import Reader

    reader = Reader(args.encoding, args.dates)
    grades = Grades.of(reader, args.paths)
    if grades.is_simulated():
        note_simulated()
    print_grades(grades.by(args.by).to_arrow_reader(PAGE_ROWS), args.format)
    for note in filter(None, [*reader.notes, args.by != "pitch" and grades.left_out()]):
        print(f"note: {note}", file=sys.stderr)
