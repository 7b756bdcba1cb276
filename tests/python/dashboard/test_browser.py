"""The real command, seen through headless Chromium. Each test is a whole visit, since a server is slow to start."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from support import environment

from sabermart.published import quote_text

# The command, with anything but loopback refused and reported.
GUARDED_COMMAND = """
import sys
from sabermart.cli import main

def guard(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.getaddrinfo"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        if host not in ("127.0.0.1", "::1"):
            print("Left loopback:", event, host, flush=True)
            raise OSError("refused by the test")

sys.addaudithook(guard)
main()
"""
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# By page, the charts that it draws.
CHARTS = {"Pitchers": 3, "Batters": 3, "Catchers": 4, "Umpires": 4, "Games": 2, "Models": 4, "Leaderboards": 0}
ODD_NAME = "Zoë O'Neil <img src=x> **b** ![i](x) :red[r] $x$"

expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": 1360, "height": 1400})
        faults = []
        page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or faults.append(sent.url))
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        browser.close()
    assert not faults


@contextmanager
def dashboard(home, folder):
    """Yields its port, and afterwards checks that it stopped cleanly, complained of nothing and wrote nothing."""
    folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = subprocess.Popen(
        [sys.executable, "-c", GUARDED_COMMAND, "dashboard", "--port", str(port)],
        cwd=folder,
        env=environment(home, HOME=str(folder), no_proxy="*", STREAMLIT_BROWSER_GATHER_USAGE_STATS="true"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    try:
        assert f"http://127.0.0.1:{port}" in server.stdout.readline()
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port
        server.send_signal(signal.SIGINT)
        output = server.communicate(timeout=60)[0]
    finally:
        server.kill()
    assert server.returncode == 0
    assert not [line for line in output.splitlines() if not re.search("Stopping|Rejecting WebSocket", line)]
    assert not list(folder.iterdir())


def handshake_status(port, **headers):
    """The answer to a request for the socket that carries the data: 101 lets the caller in."""
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "c2FiZXJtYXJ0IHRlc3RzLg==",
    }
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/_stcore/stream", headers=upgrade | headers)
        return connection.getresponse().status


def test_every_page_draws_says_it_is_simulated_and_stays_private(built_home, page, tmp_path):
    with dashboard(built_home, tmp_path / "current") as port:
        page.goto(f"http://127.0.0.1:{port}")
        for title, charts in CHARTS.items():
            page.get_by_role("link", name=title).click()
            expect(page).to_have_title(f"{title} · sabermart")
            expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
            expect(page.locator(".vega-embed:has(.role-mark > *)")).to_have_count(charts)
            expect(page.locator(".notice")).to_have_text(["Simulated data: these players and games are invented."])
            expect(page.get_by_test_id("stException")).to_have_count(0)

        # The grid is a canvas, with a copy of its cells for screen readers.
        first_rank = page.get_by_test_id("glide-cell-0-0")
        expect(first_rank).to_have_text("1")
        for _ in range(2):
            page.locator(".dvn-scroller").click(position={"x": 20, "y": 15}, delay=50)
            page.wait_for_timeout(600)
        expect(first_rank).not_to_have_text("1")

        assert handshake_status(port, Origin=f"http://127.0.0.1:{port}") == 101
        assert handshake_status(port, Origin="http://elsewhere.invalid") == 403
        assert handshake_status(port, Origin="http://elsewhere.invalid", Host="elsewhere.invalid") == 403


def test_a_new_build_appears_and_its_names_are_searchable_linkable_text(publish, warehouse, page, tmp_path):
    catcher, name = warehouse.execute(
        "select catcher_id, name from catcher_seasons order by called_pitches"
    ).fetchall()[0]
    heading, search = page.locator(".title h1"), page.get_by_role("textbox", name="Search")
    with dashboard(publish(), tmp_path / "current") as port:
        page.goto(f"http://127.0.0.1:{port}/catchers")
        expect(heading).not_to_have_text(name)
        search.fill(ODD_NAME)
        search.press("Enter")
        expect(page.locator(".notice").last).to_have_text(f"No catcher's name matches “{ODD_NAME}”.")

        publish(
            f"update catcher_seasons set name = {quote_text(ODD_NAME)} where catcher_id = {catcher};"
            "update games set is_simulated = false"
        )
        search.fill("zoe oneil")
        search.press("Enter")
        expect(heading).to_have_text(ODD_NAME)
        expect(page.locator(".simulated")).to_have_count(0)

        page.get_by_role("combobox", name="Batters").click()
        page.get_by_role("option", name="Left-handed").click()
        page.wait_for_url("**side=L*")
        assert f"id={catcher}" in page.url
        page.reload()
        expect(heading).to_have_text(ODD_NAME)
