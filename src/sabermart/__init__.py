"""A SQL-first baseball analytics warehouse."""

from importlib import import_module

__all__ = ["SabermartError", "connect", "grade", "what_if"]


def __getattr__(name: str) -> object:
    """On first use, since they import pandas and every command imports this file."""
    if name not in __all__:
        raise AttributeError(f"module 'sabermart' has no attribute {name!r}")
    return getattr(import_module("sabermart.errors" if name == "SabermartError" else "sabermart.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
