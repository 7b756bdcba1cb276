"""Small made-up games in Savant's layout, and ways to save them and read them back from a lake."""

import csv
import io
import random
from pathlib import Path

import duckdb

from sabermart.ingest import lake
from sabermart.ingest.schema import PITCHES

REAL_SAMPLES = Path(__file__).parents[4] / "shared" / "data" / "samples"
SAVANT_COLUMNS = [name for name in PITCHES.columns if name not in ("is_simulated", "lacks_runners")]


def game(game_pk, day="2024-06-20", game_type="R", half_innings=17):
    """The home side leads off with a homer and everyone else strikes out. Newest pitch first, as Savant has it."""
    rng = random.Random(game_pk)
    rows, at_bat, runs = [], 0, 0
    for half in range(half_innings):
        for outs, event in [(0, "home_run")] * (half == 1) + [(outs, "strikeout") for outs in range(3)]:
            at_bat += 1
            calls = ["hit_into_play"] if event == "home_run" else ["called_strike", "foul", "swinging_strike"]
            for strikes, call in enumerate(calls):
                rows.append(
                    dict.fromkeys(SAVANT_COLUMNS)
                    | {"game_pk": game_pk, "at_bat_number": at_bat, "pitch_number": strikes + 1}
                    | {"game_date": day, "game_year": int(day[:4]), "game_type": game_type}
                    | {"inning": half // 2 + 1, "inning_topbot": ["Top", "Bot"][half % 2], "outs_when_up": outs}
                    | {"pitcher": 600001 + half % 2, "batter": 500000 + at_bat % 9, "fielder_2": 543807}
                    | {"balls": 0, "strikes": strikes, "description": call, "pitch_type": "FF", "stand": "R"}
                    | {"events": event if call == calls[-1] else None, "player_name": "Peña, Inventado"}
                    | {"release_speed": round(rng.uniform(80, 99), 1), "release_spin_rate": rng.randint(2000, 2600)}
                    | {"vx0": rng.uniform(-9, 9), "plate_x": rng.uniform(-1, 1), "des": 'He said "out"; and left.'}
                    | {"arm_angle": 40.0, "home_score": runs, "away_score": 0, "post_away_score": 0}
                    | {"post_home_score": runs + (event == "home_run")}
                )
            runs += event == "home_run"
    return rows[::-1]


def as_csv(rows, columns=None, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(
        text, columns or list(rows[0] if rows else SAVANT_COLUMNS), extrasaction="ignore", **dialect
    )
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def save(path, rows, columns=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_csv(rows, columns).encode())
    return path


def select(home, sql):
    with duckdb.connect(config={"threads": 1}) as connection:
        lake.create_views(connection, home)
        return connection.execute(sql).fetchall()


def pitches(home):
    return select(home, "from lake.pitches order by game_pk, at_bat_number, pitch_number")


def pitches_by_game(home):
    return dict(select(home, "select game_pk, count(*) from lake.pitches group by game_pk"))


def files_of(home):
    return sorted(str(path.relative_to(home.lake)) for path in home.lake.rglob("*") if path.is_file())


def contents_of(home):
    return {name: (home.lake / name).read_bytes() for name in files_of(home)}
