"""Calls on JAX's tracers, as inside `jax.jit`.

Tracing checks a call and finds its results' shapes. The compiled program then calls back with XLA's own buffers, and
the kernels are queued on XLA's stream, so nothing is copied and nothing waits.
"""

from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
from jax.experimental.buffer_callback import buffer_callback

from .arrays import dlpack
from .arrays.layout import Layout
from .arrays.tensor import Tensor
from .arrays.tracers import immutable, is_jax
from .call import Function, call, results_of
from .dtypes import COMPLEX, FLOATING, NUMBERS, element_of, numpy_dtype
from .enums import ElementKind
from .errors import BaracudaError, Unsupported
from .ops.elementwise.casts import cast
from .runtime import streams
from .runtime.buffer import Buffer
from .runtime.driver import HOST


def _at(address: int, layout: Layout, stream: streams.Stream) -> Tensor:
    buffer = Buffer.borrowed(None, (address, address + layout.span()[1]), False, stream)
    return Tensor.at(buffer, address, layout)


def stand_in(x: Any, subject: str) -> Tensor:
    """Return a host Tensor of the shape and dtype of a JAX array, which has no memory and is only for checking."""
    if not all(isinstance(n, int) for n in x.shape):
        raise Unsupported(f"{subject} has the symbolic shape {x.shape}. Trace with a fixed one.")
    return _at(0, Layout.dense(x.shape, element_of(x.dtype, subject), HOST), streams.current_on(HOST))


def _allowed(layout: Layout) -> Layout:
    """Return a result as JAX has it: row-major, and of 32-bit numbers unless it is set to allow 64."""
    dtype = jax.dtypes.canonicalize_dtype(numpy_dtype(layout.element))
    return Layout.dense(layout.shape, element_of(dtype, "A result"), HOST)


def _writable(
    function: Function, given: Sequence[Any], options: tuple[Any, ...], results: dict[int, Layout]
) -> set[int]:
    """Return the results that kernels can write straight to JAX's buffers. The others are made, and then narrowed."""
    allowed = {i: _allowed(layout) for i, layout in results.items()}
    same = {i for i in results if allowed[i].element is results[i].element}
    indices = {i for i in results if results[i].element is ElementKind.I64} - same
    if indices:
        outs = {i: _at(0, allowed[i], streams.current_on(HOST)) for i in same | indices}
        try:
            results_of(function, [outs.get(i, x) for i, x in enumerate(given)], options)
        except BaracudaError:
            return same
    return same | indices


def _is_array(function: Function, i: int, x: Any) -> bool:
    subject = f"{function.name}: {function.operands[i]}"
    if x is None or isinstance(x, NUMBERS):
        return False
    if i >= function.inputs:
        raise (
            immutable(subject) if is_jax(x) else Unsupported(f"{subject} cannot be written while JAX traces. Omit it.")
        )
    if not is_jax(x) and x.__class__ is not np.ndarray:
        raise Unsupported(f"{subject} is a {type(x).__name__}, beside a JAX tracer. Pass a JAX or NumPy array.")
    return True


def call_traced(function: Function, arrays: tuple[Any, ...], options: tuple[Any, ...], stream: Any) -> list[Any]:
    """Do what `call` does, when some of the arrays are tracers."""
    op = function.name
    if stream is not None:
        raise Unsupported(f"{op}: a stream is given, but traced work runs on XLA's own. Omit it.")
    inputs = {i: jax.numpy.asarray(x) for i, x in enumerate(arrays) if _is_array(function, i, x)}
    given = [stand_in(inputs[i], f"{op}: {function.operands[i]}") if i in inputs else x for i, x in enumerate(arrays)]
    results = results_of(function, given, options)
    if results is None:
        return [arrays[0]]
    # The callback outlives the trace, so it must hold no tracer.
    places, writable = [*inputs], _writable(function, given, options, results)

    def run(context: Any, outs: Sequence[Any], *ins: Any) -> None:
        device = dlpack.device_of(ins[0], op)
        queue = streams.as_stream(0 if device == HOST else context.stream, device, op)
        tensors = {}
        for i, buffer in zip((*places, *results), (*ins, *outs), strict=True):
            array = dlpack.borrow(buffer, device, queue.handle, op)
            tensors[i] = _at(array.address, array.layout, queue)
        operands = (x if i in results and i not in writable else tensors.get(i, x) for i, x in enumerate(given))
        with queue:
            made = call(function, tuple(operands), options, None)
            for i in results.keys() - writable:
                cast(made[i - function.inputs], tensors[i].dtype, out=tensors[i])

    shapes = [jax.ShapeDtypeStruct(y.shape, numpy_dtype(y.element)) for y in map(_allowed, results.values())]
    callback = buffer_callback(run, shapes, vmap_method="sequential")
    if (FLOATING | COMPLEX).isdisjoint(layout.element for layout in results.values()):
        outs = callback(*map(jax.lax.stop_gradient, inputs.values()))
    else:
        outs = _without_derivative(op, callback)(*inputs.values())
    by_place = dict(zip(results, outs, strict=True))
    return [by_place.get(i) for i in range(function.inputs, len(arrays))]


def _without_derivative(op: str, callback: Any) -> Any:
    def refuse(primals: Any, tangents: Any) -> None:
        raise Unsupported(
            f"{op}: there is no derivative for JAX, so a gradient would be lost. Pass the inputs through "
            "jax.lax.stop_gradient. To differentiate a selection, gather with the indices that it gives."
        )

    wrapped = jax.custom_jvp(lambda *inputs: callback(*inputs))
    wrapped.defjvp(refuse)
    return wrapped
