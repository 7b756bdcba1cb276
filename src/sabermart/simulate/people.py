"""Invented players and clubs, with the skills that are planted in them."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

GIVEN_NAMES = ("Blip", "Zorp", "Quibb", "Fizz", "Glörp", "Snork", "Wump", "Bzé", "Plonk", "Vroom", "Ñib", "Splat")
NAME_STARTS = ("Wobble", "Fumble", "Noodle", "Gigglé", "Puddle", "Zigzag", "Doodle", "Pickle", "Waffle", "Kazoo")
NAME_ENDS = ("snoot", "tron", "whiff", "bonk", "sprocket", "muffin", "gizmo", "flap", "bot", "zoom")
MAX_TEAMS = 40  # 26 people each, and every name is used once
LINEUP = ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH")


class Shape(NamedTuple):
    """A right-hander's pitch, in mph, feet and rpm. `height` is where it is aimed, from the middle of the zone."""

    code: str
    name: str
    speed: float
    pfx_x: float
    pfx_z: float
    spin: float
    height: float
    whiff_logit: float


FOUR_SEAM = Shape("FF", "4-Seam Fastball", 94.5, -0.63, 1.31, 2300, 0.3, -0.1)
SINKER = Shape("SI", "Sinker", 93.5, -1.24, 0.6, 2150, -0.1, -0.6)
CUTTER = Shape("FC", "Cutter", 89.8, 0.22, 0.69, 2420, 0.0, 0.0)
OFFSPEED = (
    Shape("CH", "Changeup", 86.0, -1.18, 0.41, 1820, -0.55, 0.3),
    Shape("FS", "Split-Finger", 86.5, -0.88, 0.22, 1320, -0.65, 0.4),
)
BREAKING = (
    Shape("SL", "Slider", 86.0, 0.41, 0.13, 2450, -0.45, 0.4),
    Shape("ST", "Sweeper", 82.3, 1.18, 0.13, 2600, -0.4, 0.3),
    Shape("CU", "Curveball", 79.7, 0.82, -0.83, 2620, -0.5, 0.3),
)


class Person:
    """Everyone has every trait; his position decides which ones are used."""

    def __init__(self, rng: Random, person_id: int, name: str, position: str) -> None:
        self.id, self.name, self.position = person_id, name, position
        self.born = date(1990, 1, 1) + timedelta(rng.randrange(4000))
        self.height = round(rng.gauss(74, 2))
        self.bats = rng.choices("RLS", (58, 33, 9))[0]
        self.throws = "L" if position == "P" and rng.random() < 0.28 else "R"
        self.strike_logit = rng.gauss(0, 0.35)
        self.power = rng.gauss(0, 2.5)
        self.stuff = rng.gauss(0, 1)
        self.arm_angle = rng.gauss(38, 10)
        self.extension = rng.gauss(6.4, 0.35)
        shapes = rng.sample((FOUR_SEAM, FOUR_SEAM, FOUR_SEAM, SINKER, SINKER, CUTTER), 2)
        shapes += [rng.choice(OFFSPEED), *rng.sample(BREAKING, 2)]
        self.arsenal = [
            (shape, 1.8 * self.stuff + rng.gauss(0, 0.6), 1 + 0.1 * self.stuff + rng.gauss(0, 0.04)) for shape in shapes
        ]


@dataclass
class Team:
    number: int
    hitters: list[Person]  # in LINEUP's order, then the second catcher and two reserves
    pitchers: list[Person]  # five starters, then the bullpen
    games_played: int = 0

    @property
    def code(self) -> str:
        return "Z" + ascii_uppercase[self.number // 26 + 16] + ascii_uppercase[self.number % 26]
