"""Grade a pitcher's real pitches again with more speed, other break, spin or release; or suggest pitches he lacks.

He comes from the warehouse, or from --file. Each option is what to add to every pitch of that type. The columns are
those of `sabermart grade`.

examples:
  sabermart what-if skubal SL --speed +2 --arm-side-break -3
  sabermart what-if "Smith, Jo" FF --vertical-break +2 --file bullpen.csv
  sabermart what-if skubal --suggest
"""

import argparse
import sys

from sabermart.commands import add_reading_options
from sabermart.home import Home
from sabermart.output import PRINTERS, note_simulated

CHANGES = {
    "speed": ("MPH", "faster"),
    "arm_side_break": ("INCHES", "more break to his arm's side; negative is to his glove's"),
    "vertical_break": ("INCHES", "more ride; negative is more drop"),
    "spin_rate": ("RPM", "more spin"),
    "release_height": ("FEET", "a higher release"),
    "release_side": ("FEET", "a release further to his arm's side"),
    "extension": ("FEET", "a release nearer the plate"),
    "arm_angle": ("DEGREES", "a higher slot"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pitcher", metavar="PITCHER", help="a name, part of one, or an id")
    parser.add_argument("pitch_type", nargs="?", metavar="PITCH_TYPE", help="like FF, SL or CH")
    for name, (unit, meaning) in CHANGES.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=float, metavar=unit, help=meaning)
    parser.add_argument("--suggest", action="store_true", help="grade the pitches that he lacks")
    parser.add_argument("--season", type=int, metavar="YEAR", help="default: his latest")
    parser.add_argument("--file", action="append", help="a Savant or Trackman file or folder; may be repeated")
    parser.add_argument("--format", choices=PRINTERS, default="table")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> None:
    import pyarrow as pa

    from sabermart.grading import pitchers
    from sabermart.grading.printing import print_grades
    from sabermart.grading.reading import Reader
    from sabermart.grading.what_if import Change, require_one_question

    change, reader = Change(**{name: getattr(args, name) for name in CHANGES}), Reader(args.encoding, args.dates)
    require_one_question(args.pitch_type, change, args.suggest)
    if args.file:
        pitcher = pitchers.from_rows(reader, args.file, args.pitcher, args.season)
    else:
        pitcher = pitchers.from_warehouse(Home.from_environment(), args.pitcher, args.season)
    if pitcher.is_simulated():
        note_simulated()
    rows = pitcher.answer(args.pitch_type, change)
    print_grades(pa.Table.from_pandas(rows, preserve_index=False).to_reader(), args.format)
    unfamiliar = rows.dropna(subset="unfamiliar_reason").drop_duplicates("pitch_type", keep="last")
    for row in unfamiliar.itertuples():
        reader.notes.append(f"This {row.pitch_type} is outside what the models have seen: {row.unfamiliar_reason}.")
    for note in dict.fromkeys(reader.notes):
        print(f"note: {note}", file=sys.stderr)
