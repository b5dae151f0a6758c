"""Import the slow libraries once, then fork a kernel for each line of standard input.

The input closes when the build ends, however it ends; every kernel is then killed.
"""

import contextlib
import gc
import importlib
import io
import json
import os
import shutil
import signal
import sys
import traceback
from typing import Any

import numpy as np

from bendbook.execution.inside import kernel

# Third-party only: the project's own code must be read afresh, and traced, by each kernel.
_PRELOADED = (
    "babel.numbers",
    "filelock",
    "ipykernel.debugger",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg",
    "matplotlib.pyplot",
    "numpy.random",
)


def main(scratch: str) -> None:
    usual_pace = gc.get_threshold()
    gc.set_threshold(100_000)
    for name in _PRELOADED:
        importlib.import_module(name)
    _draw_once()
    gc.freeze()
    gc.set_threshold(*usual_pace)
    kernels = []
    try:
        for line in sys.stdin.buffer:
            pid = os.fork()
            if pid == 0:
                _become_kernel(json.loads(line))
            # Kernels are never reaped here, so their ids cannot pass to another process.
            kernels.append(pid)
            print(pid, flush=True)
    finally:
        for pid in kernels:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
        shutil.rmtree(scratch, ignore_errors=True)


def _draw_once() -> None:
    """Matplotlib searches for each font, and imports much else, only when it first draws."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"font.family": "DejaVu Sans"}):
        figure = Figure(layout="constrained")
        figure.subplots().set(title="a", xlabel="b")
        figure.savefig(io.StringIO(), format="svg")


def _become_kernel(request: dict[str, Any]) -> None:
    try:
        os.setsid()
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        np.random.seed()  # noqa: NPY002 - or every page would draw the same "random" numbers
        kernel.serve(**request)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
