"""The layouts that can be graded. `sql/savant_pitches.sql` and `sql/trackman_pitches.sql` map them onto the lake's."""

from sabermart.ingest.schema import DATE, DOUBLE, INTEGER, PITCHES, RUNNERS, TEXT, Table

SAVANT_COLUMNS = (
    *(*PITCHES.key, *RUNNERS, "lacks_runners", "is_simulated", "game_date", "game_type", "home_team", "outs_when_up"),
    *("pitcher", "batter", "player_name", "p_throws", "stand", "balls", "strikes", "description", "events", "des"),
    *("pitch_type", "release_speed", "release_pos_x", "release_pos_z", "release_extension", "release_spin_rate"),
    *("spin_axis", "arm_angle", "pfx_x", "pfx_z", "vx0", "vy0", "vz0", "ax", "ay", "az", "plate_x", "plate_z"),
    *("sz_top", "sz_bot", "zone", "launch_speed", "launch_angle", "hc_x", "hc_y", "bb_type"),
    *("if_fielding_alignment", "of_fielding_alignment"),
)
SAVANT = Table(
    name="savant",
    holds="a Savant export",
    key=("release_speed", "pfx_x", "pfx_z"),
    needs_keys=False,
    columns={name: PITCHES.columns[name] for name in SAVANT_COLUMNS},
)

TRACKMAN_TEXT = (
    *("pitcher", "pitcherid", "pitcherthrows", "pitcherteam", "batter", "batterid", "batterside"),
    *("taggedpitchtype", "autopitchtype", "pitchcall", "gameid", "pitchuid", "pitchuuid", "playid"),
)
TRACKMAN_MEASUREMENTS = (
    *("relspeed", "spinrate", "spinaxis", "relheight", "relside", "extension", "inducedvertbreak", "horzbreak"),
    *("platelocheight", "platelocside", "vx0", "vy0", "vz0", "ax0", "ay0", "az0"),
    *("exitspeed", "angle", "direction", "bearing"),
)
# V2, V3, practice sessions and Yakkertech all share these names.
TRACKMAN = Table(
    name="trackman",
    holds="a Trackman export",
    key=("relspeed",),
    needs_keys=False,
    columns={"date": DATE}
    | dict.fromkeys(("balls", "strikes", "outs"), INTEGER)
    | dict.fromkeys(TRACKMAN_TEXT, TEXT)
    | dict.fromkeys(TRACKMAN_MEASUREMENTS, DOUBLE),
)
LAYOUTS = (SAVANT, TRACKMAN)

# Where a file's median must lie, if it is in mph, feet and inches as its layout has them: the measure and its range.
USUAL_MEDIANS = {
    "the speed in mph": ("release_speed", 35, 106),
    "the speed in mph over vy0 in feet a second": ("release_speed / -vy0", 0.6, 0.78),
    "the extension in feet": ("release_extension", 2.6, 10),
    "the break in inches": ("12 * sqrt(pfx_x ** 2 + pfx_z ** 2)", 0, 30),
}
