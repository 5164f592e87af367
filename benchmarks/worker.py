"""The watchdog."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Any


def _run(name: str, *arguments: Any) -> Any:
    from . import measure

    return getattr(measure, name)(*arguments)


class Worker:
    """Calls measure.py in a process that is replaced when a call hangs or fails, as its context may be spoiled."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._pool: ProcessPoolExecutor | None = None

    def __call__(self, name: str, *arguments: Any) -> Any:
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return self._pool.submit(_run, name, *arguments).result(self._timeout)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        for child in multiprocessing.active_children():
            child.kill()
        if self._pool:
            self._pool.shutdown()
        self._pool = None
