"""An invented league in Baseball Savant's layout, with planted skills for the metrics to recover."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from math import cos, exp, hypot, pi, radians, sin
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sabermart.errors import SabermartError

GIVEN_NAMES = ("Blip", "Zorp", "Quibb", "Fizz", "Glörp", "Snork", "Wump", "Bzé", "Plonk", "Vroom", "Ñib", "Splat")
NAME_STARTS = ("Wobble", "Fumble", "Noodle", "Gigglé", "Puddle", "Zigzag", "Doodle", "Pickle", "Waffle", "Kazoo")
NAME_ENDS = ("snoot", "tron", "whiff", "bonk", "sprocket", "muffin", "gizmo", "flap", "bot", "zoom")
MAX_TEAMS = 40  # 26 people each, and every name is used once
LINEUP = ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH")
FIELDERS = dict(
    enumerate(("first baseman", "second baseman", "third baseman", "shortstop"), 3),
) | {7: "left fielder", 8: "center fielder", 9: "right fielder"}
HITS = ("single", "double", "triple", "home_run")
WOBA = {"walk": 0.7, "hit_by_pitch": 0.7, "single": 0.9, "double": 1.25, "triple": 1.6, "home_run": 2.0}
GRAVITY = 32.174
HALF_PLATE = 17 / 24
HOME = 4  # bases are numbered from the batter's box, 0, round to home
OUT = -1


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


@dataclass(frozen=True)
class League:
    """Simulated seasons, and the truth behind them.

    `skills` has a row per `role` and `player_id`. Skills are centred on zero and the same in every season:

    - catcher, umpire: logits added to a taken pitch's chance of being called a strike;
    - batter: mph added to exit velocity;
    - pitcher: stuff in standard deviations; higher is faster with more movement, and better for the pitcher.
    """

    pitches: pd.DataFrame
    games: pd.DataFrame
    players: pd.DataFrame
    skills: pd.DataFrame

    def write(self, folder: Path | str) -> tuple[Path, Path, Path]:
        """Save the pitches, games and players as the files `sabermart load` takes."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        pitches, games, players = (
            Path(folder, f"simulated_{name}") for name in ("pitches.parquet", "games.csv", "players.csv")
        )
        self.pitches.to_parquet(pitches, index=False)
        self.games.to_csv(games, index=False)
        self.players.to_csv(players, index=False)
        return pitches, games, players


def logistic(logit: float) -> float:
    return 1 / (1 + exp(-logit))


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


class Side:
    """One team's state in one game."""

    def __init__(self, rng: Random, team: Team) -> None:
        self.fielders = team.hitters[:9]
        if rng.random() < 0.45:
            self.fielders[0] = team.hitters[9]
        for reserve, position in zip(team.hitters[10:], rng.sample(range(1, 9), 2), strict=True):
            if rng.random() < 0.6:
                self.fielders[position] = reserve
        self.order = sorted(self.fielders, key=lambda hitter: rng.gauss(-hitter.power, 2))
        self.pitcher, self.pitches_left = team.pitchers[team.games_played % 5], rng.gauss(86, 10)
        self.bullpen = rng.sample(team.pitchers[5:], len(team.pitchers) - 5)
        self.turn = self.score = 0
        team.games_played += 1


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


class Game:
    """Plays one game, pitch by pitch, into `rows`."""

    def __init__(self, rng: Random, home: Team, away: Team, umpire: Person) -> None:
        self.rng, self.umpire = rng, umpire
        self.home, self.away = Side(rng, home), Side(rng, away)
        self.batting, self.fielding = self.away, self.home
        self.runners: dict[int, Person] = {}
        self.rows: list[dict[str, Any]] = []
        self.inning = self.outs = self.at_bat_number = 0

    def play(self) -> list[dict[str, Any]]:
        while self.inning < 9 or self.home.score == self.away.score:
            self.inning += 1
            for batting, fielding in ((self.away, self.home), (self.home, self.away)):
                self.batting, self.fielding, self.outs = batting, fielding, 0
                self.runners = {2: self.batting.order[(self.batting.turn - 1) % 9]} if self.inning > 9 else {}
                self.relieve_if_within(8)
                while self.outs < 3 and not (self.can_walk_off and self.home.score > self.away.score):
                    self.relieve_if_within(-6)
                    self.plate_appearance()
        return self.rows

    @property
    def can_walk_off(self) -> bool:
        return self.inning >= 9 and self.batting is self.home

    def relieve_if_within(self, pitches: int) -> None:
        side = self.fielding
        if side.pitches_left < pitches and side.bullpen:
            side.pitcher, side.pitches_left = side.bullpen.pop(), self.rng.uniform(12, 26)

    def plate_appearance(self) -> None:
        batter, pitcher = self.batting.order[self.batting.turn % 9], self.fielding.pitcher
        stand = batter.bats if batter.bats != "S" else "L" if pitcher.throws == "R" else "R"
        self.at_bat_number += 1
        matchup: dict[str, Any] = {
            "at_bat_number": self.at_bat_number,
            "inning": self.inning,
            "inning_topbot": "Bot" if self.batting is self.home else "Top",
            "batter": batter.id,
            "pitcher": pitcher.id,
            "player_name": ", ".join(reversed(pitcher.name.split())),
            "stand": stand,
            "p_throws": pitcher.throws,
            "if_fielding_alignment": "Infield shade" if self.rng.random() < 0.25 else "Standard",
            "of_fielding_alignment": "Strategic" if self.rng.random() < 0.06 else "Standard",
            **{f"fielder_{number}": fielder.id for number, fielder in enumerate(self.fielding.fielders[:8], 2)},
        }
        rows: list[dict[str, Any]] = []
        balls = strikes = 0
        event = des = ""
        while not event:
            row = {**matchup, "pitch_number": len(rows) + 1, "balls": balls, "strikes": strikes, **self.state()}
            rows.append(row)
            call = row["description"] = self.pitch(row, batter, pitcher)
            balls += call == "ball"
            strikes += call.endswith("strike") or (call == "foul" and strikes < 2)
            if call == "hit_into_play":
                event, des = self.ball_in_play(row, batter)
            elif strikes == 3:
                verb = "called out on strikes" if call == "called_strike" else "strikes out swinging"
                event, des = "strikeout", self.advance(batter, verb, {0: OUT})
            elif balls == 4 or call == "hit_by_pitch":
                event, verb = ("walk", "walks") if balls == 4 else ("hit_by_pitch", "hit by pitch")
                des = self.advance(batter, verb, self.forced())
            elif self.runners and call != "foul":
                des = self.running_game(call)
                event = "truncated_pa" if self.outs == 3 else ""
        self.batting.turn += event != "truncated_pa"
        if event != "truncated_pa":
            row.update(woba_value=WOBA.get(event, 0.0), woba_denom=1.0)
            row.setdefault("estimated_woba_using_speedangle", row["woba_value"])
        row.update(events=event, post_home_score=self.home.score, post_away_score=self.away.score)
        self.rows += [row | {"des": des} for row in rows]

    def state(self) -> dict[str, Any]:
        return {
            "outs_when_up": self.outs,
            "home_score": self.home.score,
            "away_score": self.away.score,
            "post_home_score": self.home.score,
            "post_away_score": self.away.score,
            **{f"on_{base}b": runner.id for base, runner in self.runners.items()},
        }

    def pitch(self, row: dict[str, Any], batter: Person, pitcher: Person) -> str:
        """Throw one pitch, note its measurements in `row`, and return Savant's `description` of it."""
        gauss, chance = self.rng.gauss, self.rng.random
        balls, strikes = row["balls"], row["strikes"]
        self.fielding.pitches_left -= 1
        usage = (38 + 8 * (balls - strikes), 18, 14, 20, 10)
        shape, extra_speed, movement = self.rng.choices(pitcher.arsenal, usage)[0]
        extra_speed, movement = extra_speed + gauss(0, 0.8), movement + gauss(0, 0.06)
        # Results follow from what can be measured, never from who threw the pitch.
        stuff = extra_speed / 3.6 + (movement - 1) / 0.2
        hand, inside = (1 if pitcher.throws == "R" else -1), (-1 if row["stand"] == "R" else 1)
        top, bottom = 0.046 * batter.height, 0.0215 * batter.height
        middle, scatter = (top + bottom) / 2, 1 + 0.07 * strikes - 0.05 * balls
        x, z = gauss(-0.18 * inside, 0.78 * scatter), gauss(middle + shape.height, 0.86 * scatter)
        row.update(
            pitch_type=shape.code,
            pitch_name=shape.name,
            release_speed=shape.speed + extra_speed,
            pfx_x=hand * (shape.pfx_x * movement + gauss(0, 0.1)),
            pfx_z=shape.pfx_z * movement + gauss(0, 0.1),
            release_spin_rate=shape.spin * (0.5 + movement / 2),
            release_extension=gauss(pitcher.extension, 0.12),
            arm_angle=gauss(pitcher.arm_angle, 2),
            plate_x=x,
            plate_z=z,
            sz_top=top,
            sz_bot=bottom,
        )
        # Feet by which the ball misses the zone; negative inside it.
        wide, high = abs(x) - HALF_PLATE - 0.12, abs(z - middle) - (top - middle) - 0.1
        miss = hypot(wide, high) if wide > 0 and high > 0 else max(wide, high)
        if x * inside > 1.7 and z > 1 and chance() < 0.35:
            return "hit_by_pitch"
        eagerness = -2.5 if (balls, strikes) == (3, 0) else -0.9 if balls + strikes == 0 else 0.25 + 0.45 * strikes
        if chance() > logistic(eagerness - 0.33 - 2.6 * miss):
            effects = self.fielding.fielders[0].strike_logit + self.umpire.strike_logit
            is_strike = chance() < logistic(-13 * miss + 0.15 * balls - 0.3 * strikes + 0.2 + effects)
            return "called_strike" if is_strike else "ball"
        if chance() < logistic(-1.25 + shape.whiff_logit + 1.9 * miss + 0.4 * stuff):
            return "swinging_strike"
        if chance() < 0.51:
            return "foul"
        squared_up = 108.5 + batter.power - 1.3 * stuff - 7 * max(miss + 0.4, 0) + 0.5 * (self.batting is self.home)
        row["launch_speed"] = round(min(max(squared_up - self.rng.gammavariate(2, 9.2) + gauss(0, 2), 25), 121), 1)
        row["launch_angle"] = float(round(min(max(gauss(14 + 9 * (z - middle), 25), -85), 88)))
        return "hit_into_play"

    def ball_in_play(self, row: dict[str, Any], batter: Person) -> tuple[str, str]:
        speed, angle = row["launch_speed"], row["launch_angle"]
        spray = self.rng.triangular(-50, 50, (25 if angle < 10 else 5) * (-1 if row["stand"] == "R" else 1))
        chances = hit_chances(speed, angle, spray)
        event = self.rng.choices((*HITS, "field_out"), (*chances, 1 - sum(chances)))[0]
        kind = "ground_ball" if angle < 10 else "line_drive" if angle < 25 else "fly_ball" if angle < 50 else "popup"
        # Savant marks where the ball was fielded, in units of about 2.5 ft.
        feet = max(carry(speed, angle), 110 if event == "field_out" else 220)
        infielder = (5, 6, 4, 3)[(spray > -24) + (spray > 0) + (spray > 24)]
        position = infielder if feet < 170 else 7 + (spray > -14) + (spray > 14)
        row.update(
            bb_type=kind,
            hit_location=None if event == "home_run" else position,
            hit_distance_sc=float(round(carry(speed, angle))),
            hc_x=125.42 + feet / 2.5 * sin(radians(spray)),
            hc_y=198.27 - feet / 2.5 * cos(radians(spray)),
            estimated_woba_using_speedangle=round(expected_woba(speed, angle), 3),
        )
        fielder = f"{FIELDERS[position]} {self.fielding.fielders[position - 2].name}"
        if event == "field_out":
            event, verb, moves = self.fielded(kind, feet)
            return event, self.advance(batter, f"{verb} {fielder}", moves)
        bases = HITS.index(event) + 1
        moves = {base: min(base + bases, HOME) for base in (0, *self.runners)}
        for base in sorted(self.runners, reverse=True):
            is_open = moves[base] == 3 or (moves[base] == 2 and 3 not in moves.values())
            if is_open and self.rng.random() < (0.5 if base == 2 else 0.25) + 0.25 * (self.outs == 2):
                moves[base] += 1
        verb = f"{'homers' if bases == HOME else event + 's'} on a {kind.replace('_', ' ').replace('popup', 'pop up')}"
        return event, self.advance(batter, f"{verb} {'over' if bases == HOME else 'to'} {fielder}", moves)

    def fielded(self, kind: str, feet: float) -> tuple[str, str, dict[int, int]]:
        """The event, its wording and the runners' moves when a fielder reaches the ball."""
        luck, everyone_up = self.rng.random(), {base: base + 1 for base in (0, *self.runners)}
        if luck > (0.97 if kind == "ground_ball" else 0.997):
            return "field_error", "reaches on a fielding error by", everyone_up
        if kind != "ground_ball":
            if 3 in self.runners and self.outs < 2 and feet > 200 + 80 * luck:
                return "sac_fly", "out on a sacrifice fly to", {0: OUT, 3: HOME}
            tags_up = 2 in self.runners and 3 not in self.runners and feet > 260 + 150 * luck
            verb = {"line_drive": "lines", "fly_ball": "flies", "popup": "pops"}[kind]
            return "field_out", f"{verb} out to", {0: OUT, 2: 3} if tags_up else {0: OUT}
        if 1 in self.runners and self.outs < 2 and luck < 0.42:
            return "grounded_into_double_play", "grounds into a double play,", everyone_up | {0: OUT, 1: OUT}
        if 1 in self.runners and 0.42 <= luck < 0.75:
            return "force_out", "grounds into a force out,", everyone_up | {1: OUT}
        return "field_out", "grounds out,", (everyone_up if luck > 0.35 else self.forced()) | {0: OUT}

    def forced(self) -> dict[int, int]:
        first_empty = min({1, 2, 3, HOME} - self.runners.keys())
        return {base: base + 1 for base in range(first_empty)}

    def running_game(self, call: str) -> str:
        """Perhaps a wild pitch or a steal. Neither ends a game, as no later row could show the run."""
        luck, lead = self.rng.random(), max(self.runners)
        if call == "ball" and luck > 0.982 and not (self.can_walk_off and lead == 3):
            return self.advance(None, "Wild pitch", {base: base + 1 for base in self.runners})
        if lead < 3 and luck < (0.024 if lead == 1 else 0.005):
            base = "2nd" if lead == 1 else "3rd"
            verb, to = ("steals", lead + 1) if self.rng.random() < 0.79 else ("caught stealing", OUT)
            return self.advance(None, f"{self.runners[lead].name} {verb} {base} base", {lead: to})
        return ""

    def advance(self, batter: Person | None, verb: str, moves: dict[int, int]) -> str:
        """Apply `moves` (from base to base, HOME or OUT), and return Savant's `des` for the play."""
        sentences = [f"{batter.name} {verb}." if batter else f"{verb}."]
        people = self.runners | ({0: batter} if batter else {})
        self.outs += list(moves.values()).count(OUT)
        self.runners = {}
        for base, person in sorted(people.items(), reverse=True):
            to, news = moves.get(base, base), ""
            has_won = self.can_walk_off and self.home.score > self.away.score and moves.get(0) != HOME
            if to == OUT:
                news = f"out at {('1st', '2nd', '3rd')[base]}"
            elif self.outs == 3 or has_won:
                continue
            elif to == HOME:
                self.batting.score += 1
                news = "scores"
            else:
                self.runners[to] = person
                news = f"to {('1st', '2nd', '3rd')[to - 1]}"
            if batter and base not in (0, to):
                sentences.append(f"{person.name} {news}.")
        return "   ".join(sentences)


def add_trajectory(pitches: pd.DataFrame, rng: np.random.Generator) -> None:
    """Solve for the constant acceleration that takes each pitch from the hand to its place at the plate."""
    arm = np.radians(pitches.arm_angle)
    x = pitches["release_pos_x"] = np.where(pitches.p_throws == "R", -2.4, 2.4) * np.cos(arm)
    z = pitches["release_pos_z"] = 4.4 + 2.3 * np.sin(arm)
    y = pitches["release_pos_y"] = 60.5 - pitches.release_extension
    dx, dz = pitches.plate_x - x, pitches.plate_z - z
    dy = np.where(pitches.game_year >= 2026, 17 / 24, 17 / 12) - y
    speed = pitches.release_speed * 5280 / 3600
    vy, ay = -speed, 0.00157 * speed**2

    def seconds_to_cover(feet: pd.Series) -> pd.Series:
        return (-vy - np.sqrt(vy**2 + 2 * ay * feet)) / ay

    for _ in range(3):
        flight = seconds_to_cover(dy)
        # Spin gives the movement, and drag acts along the path.
        ax = 2 * pitches.pfx_x / flight**2 + ay * dx / dy
        az = 2 * pitches.pfx_z / flight**2 + ay * dz / dy - GRAVITY
        vx, vz = dx / flight - ax * flight / 2, dz / flight - az * flight / 2
        vy = -np.sqrt(speed**2 - vx**2 - vz**2)
    to_50_feet = seconds_to_cover(50 - y)
    for axis, velocity, acceleration in (("x", vx, ax), ("y", vy, ay), ("z", vz, az)):
        pitches[f"v{axis}0"], pitches[f"a{axis}"] = velocity + acceleration * to_50_feet, acceleration
    tilt = np.degrees(np.arctan2(-pitches.pfx_x, pitches.pfx_z))
    pitches["spin_axis"] = (180 + tilt + rng.normal(0, 5, len(pitches))).round() % 360
    pitches["effective_speed"] = pitches.release_speed * 54.2 / y


def savant_layout(pitches: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Add the columns that follow from the others, and round as Savant does."""
    add_trajectory(pitches, rng)
    is_bottom = pitches.inning_topbot == "Bot"
    for when in ("", "post_"):
        home, away = pitches[f"{when}home_score"], pitches[f"{when}away_score"]
        pitches[f"{when}bat_score"], pitches[f"{when}fld_score"] = (
            home.where(is_bottom, away),
            away.where(is_bottom, home),
        )
    pitches["type"] = pitches.description.map({"ball": "B", "hit_by_pitch": "B", "hit_into_play": "X"}).fillna("S")
    across = (pitches.plate_x / (HALF_PLATE + 0.12) + 1) / 2
    down = (pitches.sz_top + 0.12 - pitches.plate_z) / (pitches.sz_top - pitches.sz_bot + 0.24)
    in_zone = across.between(0, 1, "left") & down.between(0, 1, "left")
    zone = np.where(in_zone, 1 + across * 3 // 1 + down * 3 // 1 * 3, 11 + (across > 0.5) + 2 * (down > 0.5))
    decimals = {
        **dict.fromkeys(("release_speed", "effective_speed", "arm_angle", "release_extension"), 1),
        **dict.fromkeys(pitches.filter(regex="^(plate|pfx|sz|hc|release_pos)_"), 2),
        "release_spin_rate": 0,
    }
    whole_numbers = dict.fromkeys(("on_1b", "on_2b", "on_3b", "hit_location", "zone"), "Int64")
    pitches = pitches.assign(zone=zone, game_type="R", is_simulated=True)
    return (
        pitches.reindex(columns=pitches.columns.union(whole_numbers, sort=False)).round(decimals).astype(whole_numbers)
    )


def game_record(rng: Random, game_pk: int, day: date, home: Team, away: Team, umpire: Person) -> dict[str, Any]:
    is_dome = home.number % 5 == 4
    return {
        "game_pk": game_pk,
        "season": day.year,
        "game_date": day,
        "home_team_id": 9000 + home.number,
        "away_team_id": 9000 + away.number,
        "venue_id": 90_000 + home.number,
        "venue_name": f"Simulated Park {home.code}",
        "roof_type": "Dome" if is_dome else "Open",
        "day_night": "day" if rng.random() < 0.35 else "night",
        "temp_f": 72 if is_dome else round(rng.gauss(82 - 6 * abs(day.month - 7), 7)),
        "is_dome": is_dome,
        "umpire_name": umpire.name,
        "umpire_id": umpire.id,
    }


def player_record(player: Person) -> dict[str, Any]:
    return {
        "player_id": player.id,
        "name": player.name,
        "birth_date": player.born,
        "height_in": player.height,
        "bats": player.bats,
        "throws": player.throws,
        "primary_position": player.position,
        "fangraphs_id": None,
        "bbref_id": None,
    }


def centred_skills(players: list[Person], umpires: list[Person]) -> pd.DataFrame:
    """What was planted, relative to the league average, which is all that a model can recover."""
    rows = []
    for role, trait, people in (
        ("catcher", "strike_logit", [player for player in players if player.position == "C"]),
        ("umpire", "strike_logit", umpires),
        ("batter", "power", [player for player in players if player.position != "P"]),
        ("pitcher", "stuff", [player for player in players if player.position == "P"]),
    ):
        mean = sum(getattr(person, trait) for person in people) / len(people)
        rows += [(role, person.id, getattr(person, trait) - mean) for person in people]
    return pd.DataFrame(rows, columns=["role", "player_id", "skill"])


def simulate(
    seed: int = 0, seasons: tuple[int, ...] = (2023, 2024), teams: int = 8, games_per_season: int = 240
) -> League:
    """Play the seasons. The same arguments always give the same league."""
    if not (2 <= teams <= MAX_TEAMS and 1 <= games_per_season <= 10_000 and seasons):
        raise SabermartError(
            f"A simulated league needs a season or more, of 1 to 10,000 games by 2 to {MAX_TEAMS} teams."
        )
    rng = Random(seed)
    names = [f"{given} {start}{end}" for given, start, end in product(GIVEN_NAMES, NAME_STARTS, NAME_ENDS)]
    rng.shuffle(names)

    def hire(*positions: str) -> list[Person]:
        return [Person(rng, 9_000_000 + len(names), names.pop(), position) for position in positions]

    clubs = [Team(number, hire(*LINEUP, "C", "SS", "CF"), hire(*"P" * 12)) for number in range(teams)]
    umpires = hire(*["umpire"] * 2 * teams)
    players = [player for club in clubs for player in club.hitters + club.pitchers]
    rows, games = [], []
    for season in sorted(set(seasons)):
        rounds = -(-games_per_season // (teams // 2))
        for number in range(games_per_season):
            round_number, slot = divmod(number, teams // 2)
            if slot == 0:
                draw, crew = rng.sample(clubs, teams), rng.sample(umpires, teams)
                if round_number == rounds // 2:
                    one, other = rng.sample(clubs, 2)
                    one.hitters[1], other.hitters[1] = other.hitters[1], one.hitters[1]
                    one.pitchers[0], other.pitchers[0] = other.pitchers[0], one.pitchers[0]
            home, away, umpire = draw[2 * slot], draw[2 * slot + 1], crew[slot]
            game_pk, day = season * 10_000 + number, date(season, 4, 1) + timedelta(round_number * 180 // rounds)
            games.append(game_record(rng, game_pk, day, home, away, umpire))
            game = dict(game_pk=game_pk, game_date=day, game_year=season, home_team=home.code, away_team=away.code)
            rows += [game | row for row in Game(rng, home, away, umpire).play()]
    return League(
        pitches=savant_layout(pd.DataFrame(rows), np.random.default_rng(rng.getrandbits(64))),
        games=pd.DataFrame(games),
        players=pd.DataFrame(map(player_record, players)),
        skills=centred_skills(players, umpires),
    )
