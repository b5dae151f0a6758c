"""Start kernels: forked from a warm process on Linux, as ordinary processes elsewhere."""

import asyncio
import contextlib
import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from functools import cached_property
from pathlib import Path

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file

import bendbook
from bendbook.execution.job import Job, KernelSpec

_START_SECONDS = 120
_EXIT_SECONDS = 5
# A named kernel's Python need not have this package, and must get no other of ours.
_RUN_MODULE = """
import sys
sys.path = [entry for entry in sys.path if entry]
import importlib.util, runpy
spec = importlib.util.spec_from_file_location("bendbook", sys.argv.pop(1))
sys.modules["bendbook"] = importlib.util.module_from_spec(spec)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


class KernelStartError(RuntimeError):
    pass


class Kernel(AsyncKernelClient):
    process: psutil.Process

    async def is_alive(self) -> bool:
        try:
            return self.process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def kill(self) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            for process in [*self.process.children(recursive=True), self.process]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()

    async def shut_down(self) -> None:
        """As Jupyter does, give Python a moment to close the files that the page left open."""
        self.execute("exit()", silent=True)
        deadline = asyncio.get_running_loop().time() + _EXIT_SECONDS
        while await self.is_alive() and asyncio.get_running_loop().time() < deadline:
            await asyncio.sleep(0.02)

    async def answer_once(self) -> None:
        """Wait until both channels are live, without the fixed pause of `wait_for_ready`."""
        deadline = asyncio.get_running_loop().time() + _START_SECONDS
        while await self.is_alive() and asyncio.get_running_loop().time() < deadline:
            self.kernel_info()
            if await self.iopub_channel.socket.poll(250):
                return
        raise KernelStartError


def _variables(spec: KernelSpec | None) -> dict[str, str]:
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


def _is_forked(spec: KernelSpec | None) -> bool:
    return not spec and sys.platform == "linux" and os.environ.get("BENDBOOK_FORK") != "0"


class Launcher(contextlib.AbstractContextManager["Launcher"]):
    def __init__(self, root: Path, cache: Path, surroundings: str) -> None:
        self.root = root
        self._build = {"root": root, "cache": cache, "surroundings": surroundings}
        self._scratch = tempfile.TemporaryDirectory(prefix="bendbook-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._turn = asyncio.Lock()

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.communicate()
        self._scratch.cleanup()

    def get_ready(self, job: Job) -> None:
        if _is_forked(job.kernel):
            with contextlib.suppress(OSError):  # reported when the job asks for its kernel
                _ = self._server

    @contextlib.asynccontextmanager
    async def kernel(self, job: Job) -> AsyncIterator[Kernel]:
        home = Path(tempfile.mkdtemp(dir=self._scratch.name))
        transport = {"transport": "ipc", "ip": str(home / "k")} if os.name == "posix" else {}
        connection_file, connection = write_connection_file(
            str(home / "kernel.json"),
            key=secrets.token_hex().encode(),
            **transport,  # type: ignore[arg-type]
        )
        request = self._build | {
            "folder": tempfile.mkdtemp(dir=home) if job.in_temp else job.folder,
            "overridden": {name: os.environ.get(name) for name in _variables(job.kernel)},
            "connection_file": connection_file,
            "jupyter_arguments": job.kernel and job.kernel.arguments,
        }
        kernel = Kernel()
        kernel.load_connection_info(connection)
        try:
            kernel.process = await self._start(json.dumps(request, default=str), job.kernel)
            try:
                kernel.start_channels(stdin=False, hb=False, control=False)
                await kernel.answer_once()
                yield kernel
                if job.kernel:
                    await kernel.shut_down()
            finally:
                kernel.kill()
                kernel.shell_channel.stop()
                kernel.iopub_channel.stop()
                kernel.context.destroy(linger=0)
        except KernelStartError as error:
            log = self._log.read_text(encoding="utf-8", errors="replace").strip()
            raise KernelStartError(log.rpartition("\n")[2] or error) from None

    async def _start(self, request: str, spec: KernelSpec | None) -> psutil.Process:
        try:
            if not _is_forked(spec):
                return psutil.Process(
                    self._python("kernel", request, str(os.getpid()), spec=spec).pid
                )
            server = self._server
            assert server.stdin and server.stdout
            async with self._turn:
                server.stdin.write(f"{request}\n".encode())
                server.stdin.flush()
                return psutil.Process(int(await asyncio.to_thread(server.stdout.readline)))
        except (OSError, ValueError) as error:
            raise KernelStartError(error) from None

    @cached_property
    def _server(self) -> subprocess.Popen[bytes]:
        return self._python("fork_server", self._scratch.name)

    def _python(
        self, module: str, *arguments: str, spec: KernelSpec | None = None
    ) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE if module == "fork_server" else subprocess.DEVNULL
        program = [spec.python if spec else sys.executable, "-c", _RUN_MODULE, bendbook.__file__]
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                [*program, f"bendbook.execution.inside.{module}", *arguments],
                env=os.environ | _variables(spec),
                stdin=pipe,
                stdout=pipe,
                stderr=log,
                # It outlives a signal sent to the build's whole group, long enough to tidy up.
                start_new_session=True,
            )
        self._processes.append(process)
        return process
