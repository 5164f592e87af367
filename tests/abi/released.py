"""Reads released.txt."""

import itertools
import re
from pathlib import Path

TYPES = {"i": "int32_t", "l": "int64_t", "z": "size_t", "h": "uint16_t", "f": "float", "d": "double"}
TYPES |= {"s": "const char *", "I": "const int32_t *", "L": "const int64_t *", "c": "const void *", "p": "void *"}
TYPES |= {"D": "const double *", "P": "void *const *", "b": "int8_t", "B": "uint8_t", "o": "int32_t *"}
TYPES |= {"H": "int16_t", "u": "uint32_t", "C": "const void *const *"}


def expand(pattern):
    choices = (part.split(",") for part in re.split(r"[{}]", pattern))
    return ["".join(parts) for parts in itertools.product(*choices)]


def _text():
    text = Path(__file__).with_name("released.txt").read_text()
    for name, choices in reversed(re.findall(r"^set (\w+) (.*)$", text, re.MULTILINE)):
        text = re.sub(rf"\${name}\b", choices, text)
    return text


def _entries():
    for returns, pattern, codes in re.findall(r"^(\w|both) (\S+) \((.*)\)$", _text(), re.MULTILINE):
        if returns == "both":
            yield "i", f"{pattern}_run", codes.replace("|", "") + "pzp"
            yield "i", f"{pattern}_can_implement", codes.partition("|")[0].replace("p", "c")
        else:
            yield returns, pattern, codes


def _enums():
    enums = {}
    for sort, name, patterns in re.findall(r"^(enum|flags|pairs) (\w+) (.*)$", _text(), re.MULTILINE):
        members = enums.setdefault(name, {})
        for entry in patterns.split():
            pattern, _, value = entry.partition("=")
            last = max(members.values(), default=-1)
            first = {"enum": last + 1, "flags": 1 << len(members), "pairs": last // 2 * 2 + 2}[sort]
            members |= {f"BARACUDA_{member}": i for i, member in enumerate(expand(pattern), int(value or first))}
    return enums


SYMBOLS = {
    f"baracuda_kernels_{name}": f"{TYPES[returns]} (*)({', '.join(TYPES[c] for c in codes if c != ' ') or 'void'})"
    for returns, pattern, codes in _entries()
    for name in expand(pattern)
}
ENUMS = _enums()
