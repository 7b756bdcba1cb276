"""The command fails in plain words, before any server starts."""

import socket
import sys

import pytest

from sabermart.cli import main


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["dashboard", *arguments])
    return stopped.value.code


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "streamlit", None)
    assert "pip install 'sabermart[dashboard]'" in refusal()


def test_without_a_published_file_it_says_to_build(monkeypatch, tmp_path):
    monkeypatch.setenv("SABERMART_HOME", str(tmp_path))
    assert "sabermart build" in refusal()


def test_a_port_that_is_taken_or_impossible_is_refused(monkeypatch, built_home):
    monkeypatch.setenv("SABERMART_HOME", str(built_home.root))
    assert "from 1 to 65535" in refusal("--port", "70000")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "try another --port" in refusal("--port", str(taken.getsockname()[1]))
