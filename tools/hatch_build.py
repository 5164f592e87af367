"""The hook through which pip runs make."""

import os
import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MakeHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """Ask for NVIDIA's compiler wheels, which are large, only when they will be used."""
        find_nvcc = runpy.run_path(f"{self.root}/tools/find_nvcc.py")["find_nvcc"]
        if os.environ.get("CUDA_ARCHS") == "none" or os.environ.get("NVCC") or find_nvcc():
            return []
        return list(self.metadata.core.optional_dependencies["nvcc"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # `make wheel` reaches this through pip, which closes the descriptors that its MAKEFLAGS name.
        environment = os.environ | {"MAKEFLAGS": ""}
        command = ["make", "bindings", "VENV=", f"PYTHON={sys.executable}"]
        subprocess.run(command, cwd=self.root, env=environment, check=True)
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{sysconfig.get_platform().replace('-', '_')}"
        if version != "editable":
            package = Path(self.root, "baracuda_sys")
            built = [package / "_ffi.py", *package.glob("*.so")]
            build_data["force_include"] |= {str(path.resolve()): f"baracuda_sys/{path.name}" for path in built}
            build_data["force_include"]["include"] = "baracuda_sys/include"
