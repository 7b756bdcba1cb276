"""Running a command in a child process that is killed, or finds the disk full, at a chosen point."""

import errno
import itertools
import multiprocessing
import os
import resource
import signal
import sys

from sabermart.cli import main
from sabermart.ingest import batches, transaction

REFUSED_CLEARLY = 3

# Children are forked from a process that has done the slow imports once.
CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["sabermart.ingest.fetch", "pyarrow.dataset", "pyarrow.acero", "filelock", "pytest"])


def run_with_fault(arguments, fault, point):
    """The child's exit code: 0 when the command finished before it came to that point."""
    child = CONTEXT.Process(target=_run, args=(arguments, dict(os.environ), fault, point))
    child.start()
    child.join()
    return child.exitcode


def kill(point):
    _from_disk_change(
        point, ("open", "os.rename", "os.remove", "os.rmdir"), lambda: os.kill(os.getpid(), signal.SIGKILL)
    )


def fill_disk(point):
    def fail():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    _from_disk_change(point, ("open", "os.rename"), fail)


def fill_disk_mid_file(point):
    resource.setrlimit(resource.RLIMIT_FSIZE, (200 * 4**point,) * 2)


def kill_mid_file(point):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    fill_disk_mid_file(point)


def _from_disk_change(point, events, strike):
    lake, changes = os.environ["SABERMART_HOME"] + "/lake", itertools.count()

    def hook(event, arguments):
        if event in events and str(arguments[0]).startswith(lake):
            is_change = event != "open" or arguments[2] & os.O_CREAT
            if is_change and next(changes) >= point:
                strike()

    sys.addaudithook(hook)


def _run(arguments, environment, fault, point):
    os.environ.update(environment)
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115, PTH123
    # Make small data spill and commit as large data does.
    transaction.BUFFERED_BYTES, batches.DAYS_PER_COMMIT = 0, 1
    fault(point)
    try:
        main(arguments)
    except SystemExit as error:
        sys.exit(REFUSED_CLEARLY if "Could not write to" in str(error) else 1)
