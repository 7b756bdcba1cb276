"""One module per command, each with `add_arguments(parser)` and `run(args)`; its docstring is its help."""

import argparse
from datetime import date


def day(text: str) -> date:
    """The type of an option that names a day."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a day like 2024-07-01") from None
