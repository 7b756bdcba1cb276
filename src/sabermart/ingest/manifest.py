"""The list of files that make up the lake. Replacing this one file is what commits a write."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sabermart.errors import SabermartError

FORMAT_VERSION = 1
FILE_NAME = "manifest.json"


@dataclass
class Manifest:
    # By table, then by part: a file's name, which ends in a hash of its bytes.
    files: dict[str, dict[str, str]] = field(default_factory=dict)
    # By table: every column that some file of it holds.
    columns: dict[str, list[str]] = field(default_factory=dict)
    is_simulated: bool | None = None
    # The first and last day of each range that `fetch` was asked for.
    followed: list[list[str]] = field(default_factory=list)
    # By each day that `fetch` has tried: whether it came whole, and late enough to include Savant's revisions.
    is_settled: dict[str, bool] = field(default_factory=dict)

    @classmethod
    def read(cls, lake: Path) -> "Manifest":
        path = lake / FILE_NAME
        try:
            fields = json.loads(path.read_bytes())
            version = fields.pop("format_version")
            if version != FORMAT_VERSION:
                raise SabermartError(
                    f"{lake} has lake format {version}, and this sabermart reads {FORMAT_VERSION}. Upgrade sabermart."
                )
            return cls(**fields)
        except FileNotFoundError:
            return cls()
        except (ValueError, KeyError, TypeError, AttributeError):
            raise SabermartError(
                f"{path} is damaged. Restore it, or move {lake} aside and load the Parquet files in it."
            ) from None

    def write(self, lake: Path) -> None:
        draft = lake / f"{FILE_NAME}.draft"
        draft.write_text(json.dumps({"format_version": FORMAT_VERSION, **asdict(self)}, indent=1, sort_keys=True))
        flush_to_disk(draft)
        draft.replace(lake / FILE_NAME)
        flush_to_disk(lake)

    def paths(self, lake: Path, table: str) -> dict[str, Path]:
        return {part: lake / table / name for part, name in sorted(self.files.get(table, {}).items())}


def flush_to_disk(path: Path) -> None:
    """Make a file, or the names in a folder, survive a power cut."""
    if os.name == "nt" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
