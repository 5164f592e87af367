"""The watchdog."""

import faulthandler
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Any

START_SECONDS = 90  # A new process must first import the frameworks.


def _run(name: str, *arguments: Any) -> Any:
    from . import measure

    return getattr(measure, name)(*arguments)


class Worker:
    """Calls measure.py in a process that is replaced when a call hangs or fails, as its context may be spoiled."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def __call__(self, timeout: float, name: str, *arguments: Any) -> Any:
        timeout += 0 if self._pool else START_SECONDS
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), faulthandler.enable)
        try:
            return self._pool.submit(_run, name, *arguments).result(timeout)
        except AssertionError:  # A wrong result spoils nothing.
            raise
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        for child in multiprocessing.active_children():
            child.kill()
        if self._pool:
            self._pool.shutdown()
        self._pool = None
