import pytest
from ingest.server import Server

from sabermart.home import Home


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SABERMART_HOME", str(tmp_path / "home"))
    return Home.from_environment()


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Both services on loopback. Always in use, so that no test can reach the real ones."""
    server = Server()
    monkeypatch.setenv("SABERMART_SAVANT_URL", server.url)
    monkeypatch.setenv("SABERMART_STATSAPI_URL", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.stop()
