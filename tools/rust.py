"""Print the Rust declarations of the headers that are named on the command line."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

TYPES = {"void": "::core::ffi::c_void", "char": "::core::ffi::c_char", "size_t": "usize"}
TYPES |= {"float": "f32", "double": "f64"}
TYPES |= {f"{sign.strip('i')}int{bits}_t": f"{sign}{bits}" for sign in "iu" for bits in (8, 16, 32, 64)}


def rust_type(c_type: str) -> str:
    """Translate a type such as `const void *const *`, in which each `const` belongs to the next star."""
    levels = c_type.split("*")
    result = TYPES[levels[0].replace("const", "").strip()]
    for pointee in levels[:-1]:
        result = f"*{'const' if 'const' in pointee else 'mut'} {result}"
    return result


def declarations(header: str) -> Iterator[str]:
    code = re.sub(r"/\*.*?\*/|^#[^\n]*", "", header, flags=re.DOTALL | re.MULTILINE)
    for name, value in re.findall(r"(BARACUDA_\w+) = (-?\d+)", code):
        yield f"pub const {name}: i32 = {value};"
    yield 'unsafe extern "C" {'
    for returns, name, parameters in re.findall(r"([\w *]+?)(baracuda_kernels_\w+)\(([^)]*)\);", code):
        pairs = re.findall(r"([^,]+[\s*])(\w+)", parameters)
        # A C parameter may be named for a keyword of Rust's.
        arguments = ", ".join(f"r#{parameter}: {rust_type(c_type)}" for c_type, parameter in pairs)
        yield f"    pub fn {name}({arguments}) -> {rust_type(returns)};"
    yield "}"


if __name__ == "__main__":
    print("// Generated from the C headers, which document each symbol. Do not edit.")
    for path in map(Path, sys.argv[1:]):
        print(f"\n// baracuda_kernels/{path.name}", *declarations(path.read_text()), sep="\n")
