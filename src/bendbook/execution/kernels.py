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
from pathlib import Path

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file

_START_SECONDS = 120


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

    async def answer_once(self) -> None:
        """Wait until both channels are live, without the fixed pause of `wait_for_ready`."""
        deadline = asyncio.get_running_loop().time() + _START_SECONDS
        while await self.is_alive() and asyncio.get_running_loop().time() < deadline:
            self.kernel_info()
            if await self.iopub_channel.socket.poll(250):
                return
        raise KernelStartError


class Launcher(contextlib.AbstractContextManager["Launcher"]):
    def __init__(self, root: Path) -> None:
        self.root = root
        self._scratch = tempfile.TemporaryDirectory(prefix="bendbook-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._turn = asyncio.Lock()
        forks = sys.platform == "linux" and os.environ.get("BENDBOOK_FORK") != "0"
        self._server = self._python("fork_server", self._scratch.name) if forks else None

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.communicate()
        self._scratch.cleanup()

    @contextlib.asynccontextmanager
    async def kernel(self, folder: Path) -> AsyncIterator[Kernel]:
        home = Path(tempfile.mkdtemp(dir=self._scratch.name))
        transport = {"transport": "ipc", "ip": str(home / "k")} if os.name == "posix" else {}
        connection_file, connection = write_connection_file(
            str(home / "kernel.json"),
            key=secrets.token_hex().encode(),
            **transport,  # type: ignore[arg-type]
        )
        request = {"root": self.root, "folder": folder, "connection_file": connection_file}
        kernel = Kernel()
        kernel.load_connection_info(connection)
        try:
            kernel.process = await self._start(json.dumps(request, default=str).encode() + b"\n")
            try:
                kernel.start_channels(stdin=False, hb=False, control=False)
                await kernel.answer_once()
                yield kernel
            finally:
                kernel.kill()
                kernel.shell_channel.stop()
                kernel.iopub_channel.stop()
                kernel.context.destroy(linger=0)
        except KernelStartError:
            log = self._log.read_text(encoding="utf-8", errors="replace").strip()
            raise KernelStartError(log.rpartition("\n")[2]) from None

    async def _start(self, request: bytes) -> psutil.Process:
        process = self._server or self._python("kernel")
        assert process.stdin
        try:
            async with self._turn:
                process.stdin.write(request)
                process.stdin.flush()
                if process is not self._server:
                    return psutil.Process(process.pid)
                assert process.stdout
                return psutil.Process(int(await asyncio.to_thread(process.stdout.readline)))
        except (BrokenPipeError, ValueError):
            raise KernelStartError from None

    def _python(self, module: str, *arguments: str) -> subprocess.Popen[bytes]:
        environment = {
            # Pages run side by side, so each gets one thread unless the user says otherwise.
            "OMP_NUM_THREADS": "1",
            **os.environ,
            "BENDBOOK_BUILD": "1",
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
        }
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"bendbook.execution.inside.{module}", *arguments],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE if module == "fork_server" else subprocess.DEVNULL,
                stderr=log,
                # It outlives a signal sent to the build's whole group, long enough to tidy up.
                start_new_session=True,
            )
        self._processes.append(process)
        return process
