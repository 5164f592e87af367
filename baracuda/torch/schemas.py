"""An operator's schemas, from the signature of its function."""

import inspect
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

REQUIRED: Any = inspect.Parameter.empty
Forms = Mapping[str, Sequence[str]]
"""The types that some parameters may have, where the signature does not tell. Each mix of them is an overload."""

_BY_NAME = {"dtype": "ScalarType", "index_dtype": "ScalarType", "tensors": "Tensor[]", "dest": "Tensor(a!)"}
# What torch.compile may leave symbolic. It compiles again for each value of any other integer.
_SIZES = "bins diagonal end index k length minlength offset output_size pad repeats shifts size start tile"
_BY_ANNOTATION = {"Sequence[int]": "int[]", "Literal": "str", "complex": "Scalar", "float": "Scalar"}
_NOT_FOR_OPERATORS = ("out", "stream", "inplace")


class Parameter(NamedTuple):
    name: str
    type: str
    default: Any
    keyword: bool

    def __str__(self) -> str:
        default = [*self.default] if isinstance(self.default, tuple) else self.default
        return f"{self.type} {self.name}{'' if default is REQUIRED else f'={default!r}'}"


def _type_of(p: inspect.Parameter) -> str:
    text = inspect.formatannotation(p.annotation)
    if p.name in _BY_NAME or p.annotation is Any:
        return _BY_NAME.get(p.name, "Tensor")
    kind = next((kind for key, kind in _BY_ANNOTATION.items() if key in text), text.removesuffix(" | None"))
    return kind.replace("int", "SymInt") if p.name in _SIZES.split() else kind


def _parameter(p: inspect.Parameter, kind: str) -> Parameter:
    optional = p.default is None or "None" in inspect.formatannotation(p.annotation)
    fits = p.default is None or not (kind.startswith("Tensor") or (kind.endswith("]") and isinstance(p.default, int)))
    return Parameter(p.name, kind + "?" * optional, p.default if fits else REQUIRED, p.kind is p.KEYWORD_ONLY)


def overloads(function: Callable[..., Any], forms: Forms, takes_numbers: bool) -> dict[str, list[Parameter]]:
    """Return each overload's parameters. The first is "default", and the others are named by the types that vary.

    With `takes_numbers`, any of the arrays that are not in `forms` may be a number, though not all of them.
    """
    choices = []
    for p in inspect.signature(function).parameters.values():
        if p.name not in _NOT_FOR_OPERATORS:
            kind = _type_of(p)
            kinds = forms.get(p.name, (kind, "Scalar") if takes_numbers and kind == "Tensor" else (kind,))
            choices.append([_parameter(p, kind) for kind in kinds])
    found: dict[str, list[Parameter]] = {}
    for parameters in itertools.product(*choices):
        if any(p.type.startswith("Tensor") for p in parameters):
            varying = (p.type for p, choice in zip(parameters, choices, strict=True) if len(choice) > 1)
            name = "_".join(varying).replace("?", "").replace("[]", "s")
            found[name if found else "default"] = [*parameters]
    return found


def schema(parameters: Sequence[Parameter], results: int | None) -> str:
    """`results` is how many tensors come back, or None for a list of them."""
    positional, keywords = ([str(p) for p in parameters if p.keyword is keyword] for keyword in (False, True))
    returns = "Tensor[]" if results is None else "Tensor" if results == 1 else f"({', '.join(['Tensor'] * results)})"
    return f"({', '.join(positional + ['*'] * bool(keywords) + keywords)}) -> {returns}"
