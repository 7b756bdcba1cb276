"""Names that reach the estimators as integers: a name's code is its place here. SQL gets them from this file too."""

PITCH_CATEGORIES = ("primary_fastball", "secondary_fastball", "offspeed", "bendy")
COMMON_PITCHES = ("FF", "SI", "FC", "SL", "ST", "SV", "CU", "KC", "CH", "FS", "FO", "KN")
PITCH_EVENTS = ("ball", "called_strike", "hit_by_pitch", "whiff", "foul", "in_play")
# The code is also the bases gained.
CONTACT_OUTCOMES = ("out", "single", "double", "triple", "home_run")

# A base-out state's code is BASE_STATES * outs + bases, where bases has a bit for each of first, second and third.
BASE_STATES = 8
STARTS = 3 * BASE_STATES
# A play's end is coded the same way, since its runs follow from it, except that three outs is STARTS + runs.
ENDS = STARTS + 4
