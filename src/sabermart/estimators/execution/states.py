"""Moves between the base-out states of `codes`."""

from sabermart.estimators.codes import BASE_STATES, STARTS


def station_to_station(start: int, bases_gained: int) -> tuple[int, int]:
    """The end and the runs when everyone advances as far as the batter. Gaining no base is an out."""
    outs, bases = divmod(start, BASE_STATES)
    if bases_gained == 0:
        return (STARTS if outs == 2 else start + BASE_STATES), 0
    advanced = (bases << 1 | 1) << (bases_gained - 1)
    return BASE_STATES * outs + (advanced & 7), (advanced >> 3).bit_count()
