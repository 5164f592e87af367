#!/usr/bin/env bash
# Installs the committed tree in each of the three ways, and uses it from outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git clone --quiet "$checkout" clone
python3 -m venv venv

use_and_uninstall() {
  venv/bin/python -I -m baracuda
  venv/bin/python -I - <<'PYTHON'
import sys

import numpy as np

import baracuda
import baracuda_sys

assert baracuda_sys.PATHS["cpu"].resolve().is_relative_to(sys.prefix)
assert (baracuda_sys.INCLUDE / "baracuda_kernels.h").is_file()
assert baracuda.sort(baracuda.pad(np.array([3, 1, 2]), (1, 0), "reflect")).values.tolist() == [1, 1, 2, 3]
PYTHON
  include=$(venv/bin/python -I -m baracuda --include-dir) lib=$(venv/bin/python -I -m baracuda --lib-dir)
  gcc clone/examples/c/top_k.c -I"$include" -L"$lib" -lbaracuda_kernels_cpu -Wl,-rpath,"$lib" -o top_k
  ./top_k
  venv/bin/pip uninstall --quiet --yes baracuda
}

echo "From a folder"
(cd clone && ../venv/bin/pip install --quiet .)
use_and_uninstall

echo "From a git URL"
venv/bin/pip install --quiet "git+file://$checkout"
use_and_uninstall

echo "From a wheel, with no compiler on the path"
make -C clone wheel VENV= PYTHON="$scratch/venv/bin/python" > wheel.log 2>&1 || { cat wheel.log; exit 1; }
PATH=/nonexistent venv/bin/pip install --quiet --no-index clone/dist/baracuda-*-py3-none-linux_*.whl
use_and_uninstall
