from sabermart.api import connect, grade, what_if
from sabermart.errors import SabermartError

__all__ = ["SabermartError", "connect", "grade", "what_if"]
