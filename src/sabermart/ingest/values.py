"""Reading cells as numbers, dates, flags and text."""

from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from sabermart.ingest.schema import BOOLEAN, DATE, DOUBLE, INTEGER, TEXT

ARROW_TYPES = {BOOLEAN: pa.bool_(), DATE: pa.date32(), DOUBLE: pa.float64(), INTEGER: pa.int32(), TEXT: pa.string()}
BLANKS = pa.array(["", "NA", "null", "NULL", "NaN", "nan"])


@dataclass
class Notation:
    decimal_comma: bool = False


class UnreadableValue(Exception):
    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


def convert(cells: pa.Array, name: str, sql_type: str, notation: Notation) -> pa.Array:
    if cells.null_count == len(cells):
        return pa.nulls(len(cells), ARROW_TYPES[sql_type])
    if pa.types.is_string(cells.type) or pa.types.is_large_string(cells.type):
        cells = pc.utf8_trim_whitespace(cells)
        cells = pc.if_else(pc.is_in(cells, BLANKS), None, cells)
    try:
        return (cells.cast(pa.float64()) if sql_type == INTEGER else cells).cast(ARROW_TYPES[sql_type])
    except pa.ArrowInvalid as error:
        raise UnreadableValue(0, str(error)) from None
