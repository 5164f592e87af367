"""Turn the op tables, native/*/ops.toml, into headers, exported functions and cffi declarations.

A table has a `doc`, the C++ `includes` of its exports, and rows of three kinds:

[[enum]]      name, doc, members. Members count from 0 or `first`, or with `flags` are the bits from 1 up.
              With no members, it lists the ops of native/elementwise/functors.toml.
[[function]]  name, doc, returns; optionally parameters. Calls the C++ function of that name.
[[op]]        names, doc; optionally dtypes and variants, which multiply the names.
              problem         the parameters of `_can_implement`
              run             the parameters of `_run`
              workspace_size  true for a `_workspace_size` symbol with the parameters of `problem`, or its own
              least           true for a `_least_workspace_size` symbol beside it
              type, describe  the C++ problem type, and the call that validates and fills `problem`
              call            the call that runs it

With `typed = true` it also has the symbols of native/elementwise/typed.toml.

Strings may use $dtype, $DTYPE (its code), $scalar (its C type), $variant, $VARIANT, $problem,
$context (the workspace and stream parameters) and the keys of the table's [text] section.
"""

import argparse
import itertools
import re
import sys
import textwrap
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import functors
import typed

ROOT = Path(__file__).resolve().parent.parent
PREFIX = "baracuda_kernels_"
NOTICE = "Generated from the op tables by `make headers`. Do not edit."
CONTEXT = "void *workspace, size_t workspace_bytes, void *stream"
SCALARS = {"f16": "uint16_t", "bf16": "uint16_t", "f32": "float", "f64": "double", "fp8e4m3": "uint8_t"}
SCALARS |= {f"{sign}{bits}": f"{sign.strip('i')}int{bits}_t" for sign in "iu" for bits in (8, 16, 32, 64)}
# Symbols that are named for a width run as some type of that width.
WIDTHS = {"b1": "u8", "b2": "u16", "b4": "u32", "b8": "u64", "b16": "complex64"}
WIDTHS |= {"nibble": "u4", "nibble_unaligned": "u4"}

Row = dict[str, Any]


class Symbol(NamedTuple):
    returns: str
    name: str
    parameters: str
    body: str

    def prototype(self) -> str:
        return f"{self.returns} {PREFIX}{self.name}({self.parameters})".replace("* ", "*")


def op_symbols(op: Row, text: dict[str, str]) -> Iterator[Symbol]:
    for name, variant, dtype in itertools.product(op["names"], op.get("variants", [""]), op.get("dtypes", [""])):
        words = text | {
            "dtype": dtype,
            "DTYPE": f"BARACUDA_{WIDTHS.get(dtype, dtype).upper()}",
            "scalar": SCALARS.get(dtype, ""),
            "variant": variant,
            "VARIANT": variant.upper(),
            "context": CONTEXT,
        }
        words["problem"] = problem = Template(op["problem"]).substitute(words)
        stem, run, describe, call = (
            Template(part).substitute(words) for part in (name, op["run"], op["describe"], op["call"])
        )
        declare = f"{op['type']} problem;"
        context = "stream, workspace, workspace_bytes" if "workspace" in run else "stream"
        # Only general symbols, which have no dtype in their name, take the flag and may report misalignment.
        context += "" if dtype else ", allow_sm90a != 0"
        result = f"inherited_status({call})" if dtype else call
        body = f"{declare} BARACUDA_TRY({describe}); const Context context{{{context}}}; return {result};"
        yield Symbol("int32_t", f"{stem}_run", run, body)
        yield Symbol("int32_t", f"{stem}_can_implement", problem, f"{declare} return {describe};")
        if sizes := op.get("workspace_size"):
            parameters = problem if sizes is True else Template(sizes).substitute(words)
            for size in ["workspace_size", "least_workspace_size"] if op.get("least") else ["workspace_size"]:
                body = f"{declare} return {describe} ? 0 : {size}(problem);"
                yield Symbol("size_t", f"{stem}_{size}", parameters, body)


def sections(table: Row) -> Iterator[tuple[str, list[Symbol]]]:
    """Yield each row's doc with its symbols."""
    for row in table.get("function", []):
        parameters = row.get("parameters", "")
        arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", parameters))
        body = f"return {row['name']}({arguments});"
        yield row["doc"], [Symbol(row["returns"], row["name"], parameters or "void", body)]
    for row in table.get("op", []):
        yield row["doc"], list(op_symbols(row, table.get("text", {})))
    for doc, rows in typed.groups() if table.get("typed") else ():
        yield doc, [symbol for row in rows for symbol in op_symbols(row, {})]


def comment(doc: str) -> str:
    if "\n" not in doc:
        return f"/* {doc} */"
    return "/*\n" + "".join(f" * {line}".rstrip() + "\n" for line in doc.splitlines()) + " */"


def guarded(name: str, doc: str, parts: list[str]) -> str:
    guard = f"{name.upper()}_H"
    opening = f"/* {NOTICE} */\n{comment(doc)}\n#ifndef {guard}\n#define {guard}"
    return "\n\n".join([opening, *parts, "#endif\n"])


def enumeration(enum: Row) -> str:
    numbered = enumerate(enum.get("members", ()), enum.get("first", 0))
    members = [(name, 1 << i if enum.get("flags") else i, "") for i, name in numbered] or functors.members()
    lines = [comment(enum["doc"]), f"enum {enum['name']} {{"]
    for name, value, note in members:
        line = f"  BARACUDA_{name} = {value}{',' * (name != members[-1][0])}{note and f' /* {note} */'}"
        lines.append(textwrap.fill(line, 120, subsequent_indent=" " * 6))
    return "\n".join([*lines, "};"])


def family_header(family: str, table: Row) -> str:
    parts = ["#include <stddef.h>\n#include <stdint.h>" if family == "core" else '#include "core.h"']
    parts.append('#ifdef __cplusplus\nextern "C" {\n#endif')
    for enum in table.get("enum", []):
        parts.append(enumeration(enum))
    for doc, symbols in sections(table):
        lines = [textwrap.fill(f"{s.prototype()};", 110, subsequent_indent="    ") for s in symbols]
        parts.append("\n".join([comment(doc), *lines]))
    parts.append("#ifdef __cplusplus\n}\n#endif")
    return guarded(PREFIX + family, table["doc"], parts)


def load_tables() -> dict[str, Row]:
    return {path.parent.name: tomllib.loads(path.read_text()) for path in sorted(ROOT.glob("native/*/ops.toml"))}


def headers() -> dict[Path, str]:
    tables = load_tables()
    files = {f"baracuda_kernels/{family}.h": family_header(family, table) for family, table in tables.items()}
    includes = "\n".join(f'#include "{name}"' for name in files)
    doc = "The C interface of libbaracuda_kernels.so and libbaracuda_kernels_cpu.so."
    files["baracuda_kernels.h"] = guarded("baracuda_kernels", doc, [includes])
    return {ROOT / "include" / name: text for name, text in files.items()}


def exports(family: str) -> str:
    table = load_tables()[family]
    lines = [f'#include "{name}"' for name in table["includes"]] + ["using namespace baracuda;"]
    for _, symbols in sections(table):
        lines += [f"{symbol.prototype()} {{ {symbol.body} }}" for symbol in symbols]
    return "\n".join(lines) + "\n"


def write_ffi(path: str) -> None:
    """Compile the committed headers into a module that imports without a C parser."""
    from cffi import FFI

    source = "".join(header.read_text() for header in sorted(ROOT.glob("include/baracuda_kernels/*.h")))
    ffi = FFI()
    ffi.cdef(re.sub(r"^#ifdef __cplusplus\n.*\n|^#.*", "", source, flags=re.MULTILINE))
    ffi.set_source("baracuda_sys._ffi", None)  # None selects the ABI mode
    ffi.emit_python_code(path)
    Path(path).touch()  # cffi leaves an unchanged file alone, and make goes by its time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["headers", "check", "exports", "ops", "ffi"])
    parser.add_argument("path", nargs="?", help="the file to write; for exports it is named for its family")
    parser.add_argument("only", nargs="*", help="for ops, the rows of functors.toml to list, if not all")
    args = parser.parse_args()
    if args.what == "headers":
        for path, text in headers().items():
            path.write_text(text)
    elif args.what == "check":
        stale = [path.name for path, text in headers().items() if not path.exists() or path.read_text() != text]
        if stale:
            sys.exit(f"{', '.join(stale)} no longer match the op tables. Run `make headers`.")
    elif args.what == "exports":
        Path(args.path).write_text(exports(Path(args.path).stem))
    elif args.what == "ops":
        Path(args.path).write_text(functors.op_list(args.only))
    else:
        write_ffi(args.path)


if __name__ == "__main__":
    main()
