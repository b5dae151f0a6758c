"""Become a page's kernel. As a program, this is the ordinary, unforked one."""

from __future__ import annotations

import builtins
import contextlib
import json
import os
import site
import sys
import threading
import time
import warnings
from pathlib import Path

import psutil
from ipykernel.kernelapp import IPKernelApp

from bendbook.execution.cache import Cache
from bendbook.execution.inputs import Inputs
from bendbook.execution.inside.probe import Probe
from bendbook.execution.inside.recorder import Recorder
from bendbook.execution.inside.sharing import SharedResults


def serve(
    root: str,
    cache: str,
    software: str,
    folder: str,
    connection_file: str,
    jupyter_arguments: list[str] | None,
) -> None:
    """With `jupyter_arguments`, the kernel is as Jupyter would have started it."""
    os.chdir(folder)
    scratch = Path(connection_file).parent
    recorder = Recorder(Path(root), ignored=[scratch, Path(cache)])
    own_source = str(Path(root, "src"))
    app = IPKernelApp.instance(outstream_class="bendbook.execution.inside.stream.PromptStream")
    arguments = ["-f", connection_file, "--HistoryManager.enabled=False"]
    if jupyter_arguments is None:
        os.environ["IPYTHONDIR"] = str(scratch)
        app.initialize(arguments)
        sys.path[:0] = [own_source, folder]
        # The default format names a temporary file, which would be published.
        warnings.formatwarning = lambda text, category, *_, **__: f"{category.__name__}: {text}\n"
    else:
        app.initialize([*arguments, *jupyter_arguments])
        sys.path.append(own_source)
        # This may be another Python, whose packages the build does not know.
        for packages in site.getsitepackages():
            recorder.record(Path(packages).as_posix())

    # The book's own src/ may hold another copy of this package.
    for name in [name for name in sys.modules if name.partition(".")[0] == "bendbook"]:
        del sys.modules[name]
    results = SharedResults(recorder, Cache(Path(cache), Inputs(Path(root))), software)
    vars(builtins)["__bendbook__"] = Probe(recorder, results)
    sys.addaudithook(recorder.hear)
    # A forked kernel imported Matplotlib before it knew its folder.
    if "matplotlib" in sys.modules and Path("matplotlibrc").is_file():
        sys.modules["matplotlib"].rc_file("matplotlibrc", use_default_template=False)
    app.start()


def _exit_with(build: psutil.Process) -> None:
    # Not by waiting on a pipe: on Windows, that hangs `import numpy` in the other thread.
    with contextlib.suppress(psutil.NoSuchProcess):
        while build.is_running() and build.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(
        target=_exit_with, args=[psutil.Process(int(sys.argv[2]))], daemon=True
    ).start()
    serve(**json.loads(sys.argv[1]))
