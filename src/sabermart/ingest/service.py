"""Asking a web service: one deadline for a whole request, and retries with backoff."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic, sleep
from typing import TypeVar

import requests
from urllib3.exceptions import MaxRetryError

from sabermart.errors import SabermartError
from sabermart.ingest import limits

CONNECT_SECONDS = 4.0
LONGEST_WAIT_SECONDS = 120.0
T = TypeVar("T")


@dataclass(frozen=True)
class Patience:
    # Savant can take 30 s over a day's first query.
    timeout: float = 120.0
    retries: int = 3
    first_wait: float = 2.0


class BadReply(SabermartError):
    """A failure that asking again may cure."""

    def __init__(self, cause: str, retry_after: float = 0.0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Unreachable(BadReply):
    """No connection could be made."""


@dataclass
class Service:
    name: str
    url: str
    patience: Patience
    has_answered: bool = False

    def retrying(self, attempt: Callable[[], T]) -> T:
        """Call `attempt` until it stops raising BadReply, or the retries are spent."""
        for retry in range(self.patience.retries):
            try:
                return attempt()
            except BadReply as error:
                # A service that was never reached means no network, and waiting would only hide that.
                if isinstance(error, Unreachable) and not self.has_answered:
                    raise
                sleep(min(max(self.patience.first_wait * 2**retry, error.retry_after), LONGEST_WAIT_SECONDS))
        return attempt()

    def get(self, path: str) -> bytes:
        timeout = self.patience.timeout
        deadline = monotonic() + timeout
        too_slow = f"{self.name} did not answer within {timeout:g} s"
        try:
            with requests.get(self.url.rstrip("/") + path, stream=True, timeout=(CONNECT_SECONDS, timeout)) as reply:
                self.has_answered = True
                if reply.status_code != requests.codes.ok:
                    wait = reply.headers.get("Retry-After", "")
                    raise BadReply(f"{self.name} answered {reply.status_code}", float(wait) if wait.isdigit() else 0)
                body = self._body(reply, deadline)
        except requests.RequestException as error:
            # Requests wraps every failure to connect, and no later one, in MaxRetryError.
            if isinstance(error, ValueError) or (error.args and isinstance(error.args[0], MaxRetryError)):
                hint = "Its certificate was refused." if isinstance(error, requests.exceptions.SSLError) else ""
                raise Unreachable(f"Cannot reach {self.name} at {self.url}. {hint or 'Check your network.'}") from error
            raise BadReply(too_slow if monotonic() >= deadline else f"{self.name} broke off its reply") from error
        if monotonic() >= deadline:
            raise BadReply(too_slow)
        return body

    def _body(self, reply: requests.Response, deadline: float) -> bytes:
        def hang_up() -> None:
            with suppress(OSError, RuntimeError, ValueError):  # The reply ended at that very moment.
                reply.raw.shutdown()

        # The timeout of requests starts again with every byte, so it would never end a reply that trickles.
        timer = threading.Timer(deadline - monotonic(), hang_up)
        timer.daemon = True
        timer.start()
        try:
            body = bytearray()
            for chunk in reply.iter_content(1 << 16):
                body += chunk
                if len(body) > limits.REPLY_BYTES:
                    raise BadReply(f"{self.name} sent more than {limits.REPLY_BYTES >> 20} MB")
            return bytes(body)
        finally:
            timer.cancel()
