"""The one exception that reaches users as a message and not as a traceback."""


class SabermartError(Exception):
    """A failure the user can act on, in one or two plain lines."""
