"""Start kernels: forked from a warm process on Linux, as ordinary processes elsewhere."""

import asyncio
import contextlib
import json
import os
import secrets
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.connect import write_connection_file

from bendbook.execution import programs
from bendbook.execution.forking import can_fork, client
from bendbook.execution.inputs import software
from bendbook.execution.job import Job, KernelSpec

_START_SECONDS = 120
_EXIT_SECONDS = 5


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
        deadline = time.monotonic() + _EXIT_SECONDS
        while await self.is_alive() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)

    async def answer_once(self) -> None:
        """Wait until both channels are live, without the fixed pause of `wait_for_ready`."""
        deadline = time.monotonic() + _START_SECONDS
        while await self.is_alive() and time.monotonic() < deadline:
            self.kernel_info()
            if await self.iopub_channel.socket.poll(250):
                return
        raise KernelStartError


class Launcher(contextlib.AbstractContextManager["Launcher"]):
    def __init__(self, root: Path, cache: Path) -> None:
        self.root = root
        self._build = {"root": str(root), "cache": str(cache), "software": software()}
        self._scratch = tempfile.TemporaryDirectory(prefix="bendbook-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "log")
        self._log.touch()
        self._processes: list[subprocess.Popen[bytes]] = []

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.wait()
        self._scratch.cleanup()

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
            "folder": tempfile.mkdtemp(dir=home) if job.in_temp else str(job.folder),
            "connection_file": connection_file,
            "jupyter_arguments": job.kernel and job.kernel.arguments,
        }
        kernel = Kernel()
        kernel.load_connection_info(connection)
        try:
            kernel.process = await self._start(request, job.kernel)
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
            raise KernelStartError(log.rpartition("\n")[2] or str(error) or "no answer") from None

    async def _start(self, request: dict[str, Any], spec: KernelSpec | None) -> psutil.Process:
        try:
            if can_fork() and not spec:
                return psutil.Process(await asyncio.to_thread(client.fork, request, str(self._log)))
            with self._log.open("ab") as log:
                arguments = json.dumps(request), str(os.getpid())
                self._processes.append(programs.start("kernel", *arguments, spec=spec, stderr=log))
            return psutil.Process(self._processes[-1].pid)
        except (OSError, EOFError) as error:
            raise KernelStartError(error) from None
