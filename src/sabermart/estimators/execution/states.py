"""Base-out states as integers, matching the `state_code` and `end_code` macros.

A start is 8 * outs + bases, where bases has a bit for each of first, second and third. An end is coded
the same way, since the runs follow from it, except that three outs is 24 + runs.
"""

STARTS = 24
ENDS = 28


def station_to_station(start: int, bases_gained: int) -> tuple[int, int]:
    """The end and the runs when everyone advances as far as the batter. Gaining no base is an out."""
    outs, bases = divmod(start, 8)
    if bases_gained == 0:
        return (STARTS if outs == 2 else start + 8), 0
    advanced = (bases << 1 | 1) << (bases_gained - 1)
    return 8 * outs + (advanced & 7), (advanced >> 3).bit_count()
