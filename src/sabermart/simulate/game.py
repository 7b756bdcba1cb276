"""Plays a game, pitch by pitch."""

from math import cos, hypot, radians, sin
from random import Random
from typing import Any

from sabermart.simulate.contact import HITS, WOBA, carry, expected_woba, hit_chances, logistic
from sabermart.simulate.layout import HALF_PLATE
from sabermart.simulate.people import Person, Team

FIELDERS = dict(
    enumerate(("first baseman", "second baseman", "third baseman", "shortstop"), 3),
) | {7: "left fielder", 8: "center fielder", 9: "right fielder"}
HOME = 4  # bases are numbered from the batter's box, 0, round to home
OUT = -1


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
