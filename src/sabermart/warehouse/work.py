"""dbt's private folder, which any release may throw away, and the memory that its database may use."""

import os
import shutil
import stat

from sabermart.home import Home

# Raise it when an older work folder would mislead a build, and not merely be out of date.
FORMAT = "2"
# dbt has these open before a build can look.
KEPT = ("logs", "target")


def prepare(home: Home) -> None:
    """Leaves a work folder of this format, empty if it was another's."""
    home.work.mkdir(exist_ok=True)
    marker = home.work / "format"
    if marker.exists() and marker.read_text() == FORMAT:
        return
    for path in (path for path in home.work.iterdir() if path.name not in KEPT):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.chmod(stat.S_IWUSR)  # Or Windows would not delete it.
            path.unlink()
    marker.write_text(FORMAT)


def sql_memory(home: Home) -> str:
    """Past this DuckDB spills to disk. It grows with the lake, since two large joins at once cannot spill it all."""
    lake_bytes = sum(file.stat().st_size for file in home.lake.rglob("*.parquet"))
    return os.environ.get("SABERMART_SQL_MEMORY") or f"{max(2_000, 1_500 + round(3e-6 * lake_bytes))}MB"
