"""Start Streamlit so that it is private, quiet and never calls out."""

import ipaddress
import socket
import sys
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

from streamlit import net_util
from streamlit.web import bootstrap

from sabermart.errors import SabermartError

# These outrank any Streamlit configuration that the user keeps for other apps.
OPTIONS: dict[str, Any] = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,
    "server.baseUrlPath": "",
    "server.enableCORS": True,
    "server.fileWatcherType": "none",
    # Otherwise Streamlit asks for an email address and writes into the user's home folder.
    "server.headless": True,
    "theme.base": "light",
    "theme.baseFontSize": 15,
    "theme.primaryColor": "#1f4e79",
}


def claim(host: str, port: int) -> str:
    """The numeric address to listen on, once it has proved free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as listener:
            return str(listener.getsockname()[0])
    except OSError as error:
        raise SabermartError(f"Cannot listen on {host} port {port}; try another --port or --host.\n{error}") from None


def serve(host: str, port: int) -> None:
    address = claim(host, port)
    options = OPTIONS | {"server.address": address, "server.port": port}
    if ipaddress.ip_address(address).is_loopback:
        # A web site that points its own name at this computer must not be able to read the tables.
        options["server.allowedHosts"] = ["localhost", host, address]
    else:
        print(f"There is no login: anyone who can reach {address} can read the tables.", file=sys.stderr)
    # Streamlit looks these up on the internet when a page of another origin connects, and has no option against it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    bootstrap.load_config_options(options)
    # Load pandas and Altair while the user reaches for the browser.
    Thread(target=import_module, args=["sabermart.dashboard.navigation"], daemon=True).start()
    shown = f"[{address}]" if ":" in address else address
    print(f"Dashboard: http://{shown}:{port}  (Ctrl-C stops it)", flush=True)
    bootstrap.run(str(Path(__file__).with_name("streamlit_app.py")), False, [], options)
