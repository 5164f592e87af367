"""The watchdog."""

import contextlib
import faulthandler
import multiprocessing
import signal
import time
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

START_SECONDS = 90  # A new process must first import the frameworks.
EXIT_SECONDS = 5

_parent: Connection | None = None


class Failure(Exception):
    """A call raised, hung or died. `stage` is what it last announced."""

    def __init__(self, stage: str, what: str) -> None:
        super().__init__(f"in {stage}: {what}")
        self.stage = stage


def announce(stage: str) -> None:
    """Say what starts now, so that the watchdog can name it if this process never speaks again."""
    if _parent:
        _parent.send(("stage", stage))


def _serve(parent: Connection) -> None:
    global _parent
    _parent = parent
    faulthandler.enable()
    from . import measure

    with contextlib.suppress(EOFError):
        while True:
            name, *arguments = parent.recv()
            try:
                parent.send(("result", getattr(measure, name)(*arguments)))
            except AssertionError as error:
                parent.send(("wrong", repr(error)))
            except Exception as error:
                traceback.print_exc()
                parent.send(("raised", repr(error)))


def _cause_of_death(process: BaseProcess) -> str:
    process.join(EXIT_SECONDS)
    code = process.exitcode
    return signal.Signals(-code).name if code and code < 0 else f"exit status {code}"


class Worker:
    """Calls measure.py in a process that is replaced when a call hangs or fails, as its context may be spoiled."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None

    def __call__(self, timeout: float, name: str, *arguments: Any) -> Any:
        deadline = time.monotonic() + timeout + (0 if self._child else START_SECONDS)
        process, connection = self._child = self._child or self._start()
        stage = "the setup"
        try:
            connection.send((name, *arguments))
            while connection.poll(max(deadline - time.monotonic(), 0)):
                kind, content = connection.recv()
                if kind == "stage":
                    stage = content
                elif kind == "result":
                    return content
                elif kind == "wrong":  # A wrong result spoils nothing.
                    raise Failure(stage, content)
                else:
                    break
            else:
                content = f"no answer after {timeout:g} s"
        except (EOFError, ConnectionError):
            content = f"the worker died of {_cause_of_death(process)}"
        self.close()
        raise Failure(stage, content)

    @staticmethod
    def _start() -> tuple[BaseProcess, Connection]:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        return process, ours

    def close(self) -> None:
        if self._child:
            process, connection = self._child
            process.kill()
            process.join()
            connection.close()
        self._child = None
