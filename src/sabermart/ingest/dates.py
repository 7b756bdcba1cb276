"""Reading one file's dates, whose order of day and month depends on the locale of whoever saved it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

MONTH_FIRST, DAY_FIRST = "month-first", "day-first"
TIME_OF_DAY = re.compile(r"[T ,]+\d{1,2}:\d\d.*")
YEAR_LAST = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)")
# US Excel writes 6/10/2024. Nearly all locales that put the day first pad with zeros or use dots.
US_EXCEL = re.compile(r"([1-9]/[1-9]\d?|[1-9]\d/[1-9])/\d+")
PLAIN_FORMATS = ["%Y %m %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%d %B %Y", "%B %d %Y", "%A %B %d %Y"]
YEARS = range(1800, 2101)


@dataclass
class DateReader:
    order: str | None = None
    # A date that could be read both ways, and was read as US Excel writes it.
    assumed: str | None = None
    # For the files of a device that writes the month first, when nothing in them says otherwise.
    is_american: bool = False

    def learn_order(self, texts: Iterable[str]) -> None:
        """Go by the first date that has only one reading, or failing that by how the dates are written."""
        matches = list(filter(None, (YEAR_LAST.fullmatch(TIME_OF_DAY.sub("", text)) for text in texts)))
        for match in matches:
            if self.order is None and max(int(match[1]), int(match[3])) > 12:
                self.order = DAY_FIRST if int(match[1]) > 12 else MONTH_FIRST
        for match in matches:
            if self.order is None and match[2] == ".":
                self.order = DAY_FIRST
            elif self.order is None and match[1] != match[3] and (self.is_american or US_EXCEL.fullmatch(match[0])):
                self.order, self.assumed = MONTH_FIRST, match[0]

    def read(self, text: str) -> date:
        """Raises ValueError with the cause."""
        day = TIME_OF_DAY.sub("", text)
        if match := YEAR_LAST.fullmatch(day):
            if self.order is None and int(match[1]) != int(match[3]):
                raise ValueError(f"could be read two ways; pass --dates {MONTH_FIRST} or --dates {DAY_FIRST}")
            formats = [("%d %m " if self.order == DAY_FIRST else "%m %d ") + ("%Y" if len(match[4]) == 4 else "%y")]
            cause = f"is not a {self.order or 'real'} date; if the whole file has the other order, name it with --dates"
        else:
            formats = ["%Y%m%d"] if len(day) == 8 and day.isdigit() else PLAIN_FORMATS
            cause = "is not a date; write it like 2024-06-10"
        for pattern in formats:
            with suppress(ValueError):
                parsed = datetime.strptime(re.sub(r"[\s/.,-]+", " ", day), pattern).date()
                # Python puts the year 65 in 2065, but nobody here was born or played in the future.
                if "%y" in pattern and parsed > date.today():
                    return parsed.replace(year=parsed.year - 100)
                if parsed.year in YEARS:
                    return parsed
        raise ValueError(cause)
