"""The estimators' codes, as SQL functions."""

from duckdb import DuckDBPyConnection

from sabermart.estimators import codes

CODED = {
    "pitch_category": codes.PITCH_CATEGORIES,
    "common_pitch": codes.COMMON_PITCHES,
    "pitch_event": codes.PITCH_EVENTS,
    "contact_outcome": codes.CONTACT_OUTCOMES,
}


def create_code_functions(connection: DuckDBPyConnection) -> None:
    """`pitch_event_code('whiff')` is 3, and `pitch_event_name(3)` is 'whiff'."""
    functions = {
        "state_code(outs, bases)": f"{codes.BASE_STATES} * outs + bases",
        "end_code(outs, bases, runs)": f"if(outs = 3, {codes.STARTS} + runs, state_code(outs, bases))",
        "end_codes()": f"range({codes.ENDS})",
        "transition_code(start_code, end_code)": f"{codes.ENDS} * start_code + end_code",
    }
    for kind, names in CODED.items():
        functions[f"{kind}_code(name)"] = f"list_position({list(names)}, name) - 1"
        functions[f"{kind}_name(code)"] = f"{list(names)}[code + 1]"
    connection.execute("; ".join(f"create or replace macro {call} as {body}" for call, body in functions.items()))
