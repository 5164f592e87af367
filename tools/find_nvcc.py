"""Print the path of an nvcc of CUDA 13 or later: the system's, or else the one in NVIDIA's wheels."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys


def find_nvcc() -> str | None:
    wheels = importlib.util.find_spec("nvidia")
    roots = [os.environ.get("CUDA_HOME", "/usr/local/cuda")]
    roots += [f"{folder}/cu13" for folder in (wheels and wheels.submodule_search_locations) or []]
    for nvcc in filter(None, map(shutil.which, ["nvcc", *(f"{root}/bin/nvcc" for root in roots)])):
        release = re.search(
            r"release (\d+)", subprocess.run([nvcc, "--version"], capture_output=True, text=True).stdout
        )
        if release and int(release[1]) >= 13:
            return nvcc
    return None


if __name__ == "__main__":
    print(
        find_nvcc()
        or sys.exit(
            'No nvcc of CUDA 13 or later was found. Run `pip install "cuda-toolkit[nvcc,cccl]==13.*"`, '
            "set NVCC to its path, or build the CPU library alone with CUDA_ARCHS=none."
        )
    )
