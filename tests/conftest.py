import os
from pathlib import Path

import hypothesis
import pytest

import baracuda
import baracuda.call
import baracuda_sys

from .harness import Backend

os.environ.setdefault("BARACUDA_SAMPLE_SEED", "0")  # so that hard_data.py knows which columns a sort samples
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # JAX would take most of the GPU's memory

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(hypothesis.HealthCheck)
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--emulated", type=Path, help="run host arrays through this build of the CUDA kernels")


def pytest_configure(config):
    if library := config.getoption("--emulated"):
        baracuda_sys.PATHS["cpu"] = library.resolve()


def pytest_collection_modifyitems(items):
    if not baracuda.device_count():
        for item in items:
            if item.get_closest_marker("gpu"):
                item.add_marker(pytest.mark.skip(reason="needs a GPU"))


def pytest_terminal_summary(terminalreporter):
    if not baracuda.device_count():
        terminalreporter.write_line("There is no GPU here: the tests that need one were skipped.", yellow=True)


def on_gpu(value, name):
    return pytest.param(value, id=name, marks=pytest.mark.gpu)


@pytest.fixture(params=["cpu", on_gpu("cuda", "cuda")])
def device(request):
    return request.param


@pytest.fixture(
    params=[
        pytest.param(Backend("cpu"), id="cpu"),
        on_gpu(Backend("cuda"), "cuda"),
        on_gpu(Backend("cuda", allow_sm90a=False), "sm80"),
        on_gpu(Backend("cuda", in_graph=True), "graph"),
    ]
)
def backend(request):
    return request.param


@pytest.fixture
def warm(monkeypatch):
    """Gives what repeats a call until it takes a shortcut, and returns the result of that."""
    in_full, calls = baracuda.call._call_in_full, []
    monkeypatch.setattr(baracuda.call, "_cache", {})
    monkeypatch.setattr(baracuda.call, "_CALLS_BEFORE_SHORTCUT", 1)
    monkeypatch.setattr(baracuda.call, "_call_in_full", lambda *arguments: calls.append(1) or in_full(*arguments))

    def repeat(function):
        function()
        calls.clear()
        result = function()
        assert not calls
        return result

    return repeat
