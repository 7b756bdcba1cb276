"""The list of files that make up the lake. Replacing this one file is what commits a write."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sabermart.errors import SabermartError

FORMAT_VERSION = 1
FILE_NAME = "manifest.json"


class DamagedLake(SabermartError):
    """The manifest does not describe the files. Nothing but `repair` may write to such a lake."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}\nThe lake was left as it is. `sabermart repair` lists its files anew.")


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
    # By game: the dates on which Savant answered without all of it.
    lacked_on: dict[str, list[str]] = field(default_factory=dict)
    # Games that `fetch` takes as Savant has them.
    accepted: list[int] = field(default_factory=list)

    @classmethod
    def read(cls, lake: Path) -> "Manifest":
        """What the file says, true or not. `inventory.verified` also holds it against the lake's files."""
        path = lake / FILE_NAME
        try:
            fields = json.loads(path.read_bytes())
            version = fields.pop("format_version")
            if version > FORMAT_VERSION:
                raise SabermartError(
                    f"{lake} has lake format {version}, and this sabermart reads {FORMAT_VERSION}. Upgrade sabermart."
                )
            manifest = cls(**fields)
            if all(manifest.columns[table] for table in manifest.files if manifest.paths(lake, table)):
                return manifest
        except FileNotFoundError:
            return cls()
        except (ValueError, KeyError, TypeError, AttributeError):
            pass
        raise DamagedLake(f"{path} is damaged.")

    def save_as(self, path: Path) -> None:
        fields = {name: value for name, value in asdict(self).items() if value not in ([], {})}
        save_json(path, {"format_version": FORMAT_VERSION, **fields})

    def paths(self, lake: Path, table: str) -> dict[str, Path]:
        return {part: lake / table / name for part, name in sorted(self.files.get(table, {}).items())}

    def all_paths(self, lake: Path) -> set[Path]:
        return {path for table in self.files for path in self.paths(lake, table).values()}


def save_json(path: Path, contents: object) -> None:
    path.write_text(json.dumps(contents, indent=1, sort_keys=True))
    flush_to_disk(path)
    flush_to_disk(path.parent)


def flush_to_disk(path: Path) -> None:
    """Make a file, or the names in a folder, survive a power cut."""
    if os.name == "nt" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
