"""Reading a column of cells as numbers, dates, flags or text."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from sabermart.ingest.dates import DateReader
from sabermart.ingest.schema import BOOLEAN, DATE, DOUBLE, INTEGER, RUNNERS, TEXT

ARROW_TYPES = {BOOLEAN: pa.bool_(), DATE: pa.date32(), DOUBLE: pa.float64(), INTEGER: pa.int32(), TEXT: pa.string()}
BLANKS = ["", "NA", "N/A", "n/a", "#N/A", "<NA>", "null", "NULL", "NaN", "nan", "NaT", "None", "\\N", "-"]
FLAGS = {"true": True, "t": True, "yes": True, "y": True, "1": True, "1.0": True}
FLAGS |= {"false": False, "f": False, "no": False, "n": False, "0": False, "0.0": False}
HALF_INNINGS = {"top": "Top", "bot": "Bot", "bottom": "Bot"}
UPPER_CASE = {"pitch_type", "game_type", "stand", "p_throws", "type", "home_team", "away_team", "bats", "throws"}
LOWER_CASE = {"events", "description", "bb_type", "day_night"}
NEVER_NEGATIVE = {*RUNNERS, "game_pk", "at_bat_number", "pitch_number", "inning", "outs_when_up", "balls", "strikes"}
SIX_DIGIT_IDS = {*RUNNERS, *(f"fielder_{position}" for position in range(2, 10))}
SIX_DIGIT_IDS |= {"game_pk", "batter", "pitcher", "player_id", "umpire_id"}
# The columns that reach a thousand, and how many digits stand before a thousands separator in each.
LEADING_DIGITS = dict.fromkeys(SIX_DIGIT_IDS, 3) | dict.fromkeys(
    ["season", "game_year", "release_spin_rate", "spinrate"], 1
)
NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"


class UnreadableValue(Exception):
    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


def convert(cells: pa.Array, name: str, sql_type: str, dates: DateReader) -> pa.Array:
    """`cells` as the lake stores column `name`. Raises UnreadableValue rather than lose or bend a value."""
    if sql_type in (DOUBLE, INTEGER) and (pa.types.is_integer(cells.type) or pa.types.is_float64(cells.type)):
        return _checked(cells.cast(pa.float64(), safe=False), cells, name, sql_type)
    text = _text(cells)
    if sql_type in (DOUBLE, INTEGER):
        return _checked(_numbers(text, name), text, name, sql_type)
    if sql_type == DATE:
        dates.learn_order(text.unique().drop_null().to_pylist())
        return _by_distinct_value(text, dates.read, DATE)
    if sql_type == BOOLEAN:
        return _by_distinct_value(text, lambda cell: _one_of(FLAGS, cell, "true or false"), BOOLEAN)
    if name == "inning_topbot":
        return _by_distinct_value(text, lambda cell: _one_of(HALF_INNINGS, cell, "Top or Bot"), TEXT)
    if name == "fangraphs_id":
        return pc.replace_substring_regex(text, r"\.0$", "")
    return pc.ascii_upper(text) if name in UPPER_CASE else pc.ascii_lower(text) if name in LOWER_CASE else text


def _text(cells: pa.Array) -> pa.Array:
    try:
        text = pc.utf8_trim_whitespace(cells.cast(pa.string()))
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
        raise UnreadableValue(0, f"it holds {cells.type}, not numbers, dates or text") from None
    return _without(text, pc.is_in(text, pa.array(BLANKS)))


def _numbers(text: pa.Array, name: str) -> pa.Array:
    """The column settles what 2,328 and 1.893 mean: no spin rate is 2.3, and no wOBA is 1893."""
    plain = text
    if name in LEADING_DIGITS:
        grouped = rf"^([1-9]\d{{{LEADING_DIGITS[name] - 1}}})[.,'\x{{2019}}\pZ](\d{{3}})([.,]\d+)?$"
        if pc.match_substring_regex(text.unique(), grouped).true_count:
            plain = pc.replace_substring_regex(text, grouped, r"\1\2\3")
    with suppress(pa.ArrowInvalid):
        return plain.cast(pa.float64())
    plain = pc.replace_substring(pc.replace_substring(plain, ",", "."), "\N{MINUS SIGN}", "-")
    try:
        return plain.cast(pa.float64())
    except pa.ArrowInvalid:
        index = pc.index(pc.match_substring_regex(plain, NUMBER), False).as_py()
        raise UnreadableValue(index, f"{_shown(text[index])} is not a number") from None


def _checked(numbers: pa.Array, cells: pa.Array, name: str, sql_type: str) -> pa.Array:
    def refuse(is_bad: pa.Array, cause: str) -> None:
        if is_bad.true_count:
            index = pc.index(is_bad, True).as_py()
            raise UnreadableValue(index, f"{_shown(cells[index])} {cause}")

    numbers = _without(numbers, pc.is_nan(numbers))
    refuse(pc.is_inf(numbers), "is not a finite number")
    if sql_type == DOUBLE:
        return numbers
    refuse(pc.not_equal(numbers, pc.trunc(numbers)), "is not a whole number")
    refuse(pc.greater_equal(pc.abs(numbers), 2.0**31), "is too large")
    if name in NEVER_NEGATIVE:
        refuse(pc.less(numbers, 0.0), "is negative")
    if name in RUNNERS:
        # `fillna(0)` is common, and player 0 would otherwise stand on every empty base.
        numbers = _without(numbers, pc.equal(numbers, 0.0))
    return numbers.cast(pa.int32())


def _one_of(meanings: dict[str, Any], cell: str, expected: str) -> Any:
    if cell.lower() not in meanings:
        raise ValueError(f"is not {expected}")
    return meanings[cell.lower()]


def _by_distinct_value(text: pa.Array, read: Callable[[str], Any], sql_type: str) -> pa.Array:
    encoded = text.dictionary_encode()
    values = []
    for cell in encoded.dictionary.to_pylist():
        try:
            values.append(read(cell))
        except ValueError as error:
            raise UnreadableValue(pc.index(text, cell).as_py(), f"{_shown(cell)} {error}") from None
    return pa.array(values, ARROW_TYPES[sql_type]).take(encoded.indices)


def _without(values: pa.Array, is_blank: pa.Array) -> pa.Array:
    return pc.if_else(is_blank, None, values) if is_blank.true_count else values


def _shown(cell: object) -> str:
    return repr(str(cell)[:60])
