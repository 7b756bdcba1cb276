"""What differs between machines: the Python version, Windows' read-only files and macOS's OpenMP."""

import os
import shutil
import stat
import subprocess
import sys
import tomllib
from pathlib import Path

import duckdb
import pytest
from packaging.specifiers import SpecifierSet
from support import ROOT, query

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.warehouse import publishing, runner


def make_with(tmp_path, versions):
    """What `make install` would run where these are the only interpreters."""
    for name, minor in versions.items():
        script = f'#!/bin/sh\nexec {sys.executable} -c "import sys; sys.version_info = (3, {minor}, 0); $2"\n'
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    command = [shutil.which("make"), "--dry-run", "--always-make", "install"]
    return subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)


@pytest.mark.parametrize("minor", range(10, 16))
def test_make_and_pip_take_the_same_pythons(tmp_path, minor):
    required = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    done = make_with(tmp_path, {"python3": minor})
    assert (done.returncode == 0) == (f"3.{minor}" in required) == (11 <= minor <= 13)
    assert done.returncode == 0 or ("Install Python 3.11" in done.stderr and done.stderr.count("\n") == 1)


def test_make_passes_over_a_python_that_is_too_new(tmp_path):
    assert "python3.12 -m venv" in make_with(tmp_path, {"python3": 14, "python3.12": 12}).stdout


def test_publishing_replaces_read_only_files_under_windows_rules(tmp_path, monkeypatch):
    def refusing(change):
        def unless_read_only(*paths, **options):
            if Path(paths[-1]).exists() and not Path(paths[-1]).stat().st_mode & stat.S_IWUSR:
                raise PermissionError(paths[-1])
            return change(*paths, **options)

        return unless_read_only

    home = Home(tmp_path)
    home.work.mkdir()
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    monkeypatch.setattr(publishing, "IS_WINDOWS", True)
    with duckdb.connect() as database:
        for season in (2023, 2024):
            mart = publishing.Mart("own", f"(select {season} as season)", "", {}, True)
            publishing.publish(database, home, [mart], [2022, season], 0)
    assert query(home.published, "from own").season[0] == 2024
    assert not home.published.stat().st_mode & stat.S_IWUSR


def test_a_mac_without_openmp_is_told_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "xgboost.py").write_text("raise ValueError('Library not loaded: @rpath/libomp.dylib')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "xgboost", raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(SabermartError, match="brew install libomp"):
        runner.run_build(Home(tmp_path), ROOT, [])
