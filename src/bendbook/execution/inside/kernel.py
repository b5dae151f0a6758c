"""Become a page's kernel. As a program, this is the ordinary, unforked one."""

import json
import os
import sys
import threading
import warnings
from pathlib import Path

from ipykernel.kernelapp import IPKernelApp

from bendbook.execution.inside.probe import Probe
from bendbook.execution.inside.tracing import Tracer


def serve(root: str, folder: str, connection_file: str) -> None:
    os.chdir(folder)
    scratch = Path(connection_file).parent
    os.environ["IPYTHONDIR"] = str(scratch)
    app = IPKernelApp.instance(outstream_class="bendbook.execution.inside.stream.PromptStream")
    app.initialize(["-f", connection_file, "--HistoryManager.enabled=False"])

    # The book's own src/ comes first, even where it holds another copy of this package.
    for name in [name for name in sys.modules if name.partition(".")[0] == "bendbook"]:
        del sys.modules[name]
    sys.path[:0] = [str(Path(root, "src")), folder]
    # The default format names a temporary file, which would be published.
    warnings.formatwarning = lambda message, category, *_, **__: f"{category.__name__}: {message}\n"

    tracer = Tracer(Path(root), scratch)
    Probe(tracer).install()
    tracer.start()
    # A forked kernel imported Matplotlib before it knew its folder.
    if "matplotlib" in sys.modules and Path("matplotlibrc").is_file():
        sys.modules["matplotlib"].rc_file("matplotlibrc", use_default_template=False)
    app.start()


def _exit_with_the_build() -> None:
    sys.stdin.buffer.read()
    os._exit(1)


if __name__ == "__main__":
    request = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_exit_with_the_build, daemon=True).start()
    serve(**request)
