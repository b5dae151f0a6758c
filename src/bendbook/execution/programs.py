"""Start a module of `inside/` as a program."""

import os
import subprocess
import sys
from typing import Any

import bendbook
from bendbook.execution.job import KernelSpec

OURS = "BENDBOOK_"
"""No library reads such a variable as it loads, so each forked kernel can have its own."""

# A named kernel's Python need not have this package, and must get no other of ours.
_RUN_MODULE = """
import sys
sys.path = [entry for entry in sys.path if entry]
import importlib.util, runpy
spec = importlib.util.spec_from_file_location("bendbook", sys.argv.pop(1))
sys.modules["bendbook"] = importlib.util.module_from_spec(spec)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def variables(spec: KernelSpec | None) -> dict[str, str]:
    """What a kernel's environment has beyond the build's."""
    if spec:
        return {"BENDBOOK_BUILD": "1", **dict(spec.environment)}
    return {
        "BENDBOOK_BUILD": "1",
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        # Pages run side by side, so each gets one thread unless the user says otherwise.
        "OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", "1"),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
    }


def start(
    module: str, *arguments: str, spec: KernelSpec | None = None, **options: Any
) -> subprocess.Popen[bytes]:
    program = [spec.python if spec else sys.executable, "-c", _RUN_MODULE, bendbook.__file__]
    return subprocess.Popen(
        [*program, f"bendbook.execution.inside.{module}", *arguments],
        env=os.environ | variables(spec),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # It outlives a signal sent to the build's whole group, long enough to tidy up.
        start_new_session=True,
        **options,
    )
