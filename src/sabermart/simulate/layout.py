"""Writes the simulation down as Savant and the Stats API would."""

from datetime import date
from random import Random
from typing import Any

import numpy as np
import pandas as pd

from sabermart.simulate.people import Person, Team

GRAVITY = 32.174
HALF_PLATE = 17 / 24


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
