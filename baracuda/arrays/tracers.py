"""Telling JAX's arrays from others, without importing it."""

import sys
from typing import Any

from ..errors import Unsupported


class Traced(Unsupported):
    """An array is one of JAX's tracers, so it has no memory yet."""


def is_jax(x: Any) -> bool:
    """Tracers count."""
    return isinstance(x, getattr(sys.modules.get("jax"), "Array", ()))


def is_tracer(x: Any) -> bool:
    return isinstance(x, getattr(sys.modules.get("jax.core"), "Tracer", ()))


def immutable(subject: str) -> Unsupported:
    return Unsupported(f"{subject} is a JAX array, and those are never written to. Use the function's result.")
