"""Rewrites Statcast rows from before 2026, real or simulated, in Trackman's conventions. For tests and benchmarks."""

import numpy as np
import pandas as pd

PITCH_NAMES = {"FF": "Fastball", "SI": "Sinker", "FC": "Cutter", "CH": "ChangeUp", "FS": "Splitter", "FO": "Splitter"}
PITCH_NAMES |= {
    "SL": "Slider",
    "ST": "Slider",
    "SV": "Slider",
    "CU": "Curveball",
    "KC": "Curveball",
    "KN": "Knuckleball",
}
CALLS = {"ball": "BallCalled", "blocked_ball": "BallinDirt", "called_strike": "StrikeCalled", "foul": "FoulBall"}
CALLS |= dict.fromkeys(("swinging_strike", "swinging_strike_blocked", "foul_tip"), "StrikeSwinging")
CALLS |= {"hit_by_pitch": "HitByPitch", "hit_into_play": "InPlay"}
HANDS = {"L": "Left", "R": "Right"}
INCHES_PER_STATCAST_FOOT = 12 * 1.04


def as_trackman(pitches: pd.DataFrame) -> pd.DataFrame:
    """There is no arm angle, height, batter's zone or runner."""
    pitch_id = pitches[["game_pk", "at_bat_number", "pitch_number"]].astype(str).agg("-".join, axis=1)
    return pd.DataFrame(
        {
            "Date": pitches.game_date,
            "Pitcher": "Pitcher, " + pitches.pitcher.astype(str),
            "PitcherId": pitches.pitcher,
            "PitcherThrows": pitches.p_throws.map(HANDS),
            "BatterId": pitches.batter,
            "BatterSide": pitches.stand.map(HANDS),
            "Outs": pitches.outs_when_up,
            "Balls": pitches.balls,
            "Strikes": pitches.strikes,
            "TaggedPitchType": pitches.pitch_type.map(PITCH_NAMES).fillna("Undefined"),
            "PitchCall": pitches.description.map(CALLS).fillna("Undefined"),
            "RelSpeed": pitches.release_speed,
            "SpinRate": pitches.release_spin_rate,
            "SpinAxis": pitches.spin_axis,
            "RelHeight": pitches.release_pos_z,
            "RelSide": -pitches.release_pos_x,
            "Extension": pitches.release_extension,
            "InducedVertBreak": INCHES_PER_STATCAST_FOOT * pitches.pfx_z,
            "HorzBreak": -INCHES_PER_STATCAST_FOOT * pitches.pfx_x,
            "PlateLocHeight": pitches.plate_z,
            "PlateLocSide": -pitches.plate_x,
            "ExitSpeed": pitches.launch_speed,
            "Angle": pitches.launch_angle,
            "Bearing": np.degrees(np.arctan2(pitches.hc_x - 125.42, 198.27 - pitches.hc_y)),
            **{name: pitches[name] for name in ("vx0", "vy0", "vz0")},
            **{f"{name}0": pitches[name] for name in ("ax", "ay", "az")},
            "GameID": pitches.game_pk,
            "PitchUID": pitch_id,
        }
    )
