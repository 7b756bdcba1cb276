"""Downloading a few days at once, and handing them over in batches worth a commit."""

import queue
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import islice
from multiprocessing.pool import ThreadPool

from tqdm import tqdm

from sabermart.errors import SabermartError
from sabermart.ingest.download import Day, Download, GamesLacking
from sabermart.ingest.service import Unreachable

FAILED_DAYS_IN_A_ROW = 8
# A commit rewrites a month, so days that arrive close together share one.
DAYS_PER_COMMIT, SECONDS_PER_COMMIT = 10, 5.0


def in_batches(days: list[Day], get: Callable[[Day], Download], jobs: int) -> Generator[list[Download], None, None]:
    """At most `jobs` days are under way and one batch is held, which keeps memory flat."""
    arrived: queue.SimpleQueue[Download | BaseException] = queue.SimpleQueue()
    waiting, remaining = iter(days), len(days)
    watch = OutageWatch()
    # Unlike an executor's, this pool's threads do not hold up Ctrl-C while a request hangs.
    with ThreadPool(jobs) as pool, tqdm(total=len(days), desc="fetching", unit="day", disable=None) as progress:

        def start(count: int) -> None:
            for day in islice(waiting, count):
                pool.apply_async(get, [day], callback=arrived.put, error_callback=arrived.put)

        start(jobs)
        while remaining:
            batch: list[Download] = []
            commit_at = time.monotonic() + SECONDS_PER_COMMIT
            try:
                while remaining and len(batch) < DAYS_PER_COMMIT:
                    result = arrived.get(timeout=max(commit_at - time.monotonic(), 0) if batch else None)
                    if isinstance(result, BaseException):
                        raise result
                    batch.append(result)
                    remaining -= 1
                    progress.update()
                    watch.check(result)
                    start(1)
            except queue.Empty:
                pass
            except BaseException:
                yield batch  # What has arrived is kept, even on Ctrl-C.
                raise
            yield batch


@dataclass
class OutageWatch:
    """Stops a fetch when a service is gone, since every further day would only wait out its retries."""

    failed_days: int = 0

    def check(self, result: Download) -> None:
        failures = [problem for problem in result.problems if not isinstance(problem, GamesLacking)]
        self.failed_days = self.failed_days + 1 if failures and not result.pitches else 0
        advice = "What arrived is kept, and `sabermart fetch` will carry on."
        for failure in failures:
            if isinstance(failure, Unreachable):
                raise SabermartError(f"{failure} {advice}")
        if self.failed_days >= FAILED_DAYS_IN_A_ROW:
            raise SabermartError(f"Stopped after {self.failed_days} failed days: {failures[-1]}. {advice}")
