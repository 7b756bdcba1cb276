"""What becomes of a batted ball."""

from math import cos, exp, pi

HITS = ("single", "double", "triple", "home_run")
WOBA = {"walk": 0.7, "hit_by_pitch": 0.7, "single": 0.9, "double": 1.25, "triple": 1.6, "home_run": 2.0}


def logistic(logit: float) -> float:
    return 1 / (1 + exp(-logit))


def carry(speed: float, angle: float) -> float:
    return max(5 * speed - 115, 30) * exp(-(((angle - 29) / 27) ** 2))


def hit_chances(speed: float, angle: float, spray: float) -> tuple[float, ...]:
    """The chance of each of HITS: balls fall between the fielders, in front of them or beyond them."""
    feet, down_the_line = carry(speed, angle), abs(spray) > 36
    if angle < 10:
        hit = logistic(-0.85 + 0.04 * (speed - 88) + 0.055 * max(angle, -20) + 0.9 * cos(pi * spray / 12))
        extra_bases, home_run = (0.45 if down_the_line else 0.01), 0.0
    else:
        liner = 0.75 * exp(-(((angle - 13) / 9) ** 2))
        bloop = 0.6 * exp(-(((feet - 205) / 45) ** 2)) * (angle < 38)
        deep = 0.5 * logistic((feet - 350) / 20)
        hit = 1 - (1 - max(liner, bloop, deep, 0.01)) ** (1 - 0.5 * cos(pi * spray / 13.5))
        extra_bases = logistic((feet - 285) / 30 + 1.5 * down_the_line)
        home_run = logistic((feet - 404 + 1.3 * abs(spray)) / 8)
    hit *= 1 - home_run
    return hit * (1 - extra_bases), hit * extra_bases * 0.92, hit * extra_bases * 0.08, home_run


def expected_woba(speed: float, angle: float) -> float:
    """Like Savant's, this knows nothing of direction."""
    chances = [hit_chances(speed, angle, spray) for spray in (3, 10, 19, 33)]
    return sum(WOBA[hit] * chance for row in chances for hit, chance in zip(HITS, row, strict=True)) / len(chances)
