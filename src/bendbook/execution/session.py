"""Take one page through its kernel: cells and expressions, in reading order."""

import contextlib
import json
import logging
import sys
import time
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from bendbook.execution.job import ANSWER, Failure, Job, Outcome, Run
from bendbook.execution.kernels import Kernel, KernelStartError, Launcher

MAX_CELL_OUTPUT = 10_000_000
_STOPS = (CellExecutionError, CellTimeoutError, DeadKernelError)
_LANGUAGE = {"name": "python", "pygments_lexer": "ipython3"}


async def run_job(job: Job, launcher: Launcher) -> Run:
    try:
        async with launcher.kernel(job) as kernel:
            return await _Session(job, kernel, launcher.root).run_page()
    except KernelStartError as error:
        message = f"Python could not start for this page ({error}). Reinstall the package."
        return Run(failure=Failure(message, 0, in_expressions=not job.cells))


def _joined(outputs: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Printed text, however it was sent. nbclient's own joining is quadratic in a line's length."""
    for is_printed, group in groupby(outputs, lambda output: output["output_type"] == "stream"):
        pieces = list(group)
        if not is_printed:
            yield from pieces
            continue
        # In a fixed order, since the two streams race each other.
        for stream in ("stdout", "stderr"):
            printed = "".join(piece["text"] for piece in pieces if piece["name"] == stream)
            # A progress bar rewrites its line after each carriage return.
            lines = (line.rstrip("\r").rpartition("\r")[2] for line in printed.split("\n"))
            if printed:
                yield {"output_type": "stream", "name": stream, "text": "\n".join(lines)}


class _Session(NotebookClient):
    def __init__(self, job: Job, kernel: Kernel, root: Path) -> None:
        super().__init__(nbformat.v4.new_notebook(), allow_errors=job.allow_errors)
        self.job, self.kernel, self.root = job, kernel, root
        self.kc = kernel
        kernel.allow_stdin = False
        self.timeout_func = lambda _: job.timeout  # type: ignore[assignment]
        # A failure is reported at its line; nbclient would also log it, with no place.
        self.log = logging.Logger("nbclient", logging.CRITICAL)
        self.record_timing = False
        self.output_size = 0

    async def run_page(self) -> Run:
        run = Run(started=time.time())
        cells = []
        for index in range(len(self.job.expressions)):
            in_expressions = True
            try:
                await self._evaluate(index, run)
                if index < len(self.job.cells):
                    in_expressions = False
                    cell = self.job.cells[index]
                    cells.append(await self._execute(cell.source, cell.tags, in_history=True))
                else:
                    run.inputs, run.written = await self._ask("inputs()")
            except _STOPS as error:
                message, line = await self._explain(error)
                run.failure = Failure(message, index, in_expressions, line)
                if isinstance(error, CellExecutionError):
                    with contextlib.suppress(*_STOPS):
                        run.inputs, run.written = await self._ask("inputs()")
                break
        # Read only now, since a later cell may update an earlier display.
        run.outputs = [self._published(cell.outputs) for cell in cells]
        self.set_widgets_metadata()
        run.metadata = {"language_info": _LANGUAGE, **self.nb.metadata}
        run.seconds = time.time() - run.started
        return run

    async def _evaluate(self, index: int, run: Run) -> None:
        """What the text asks for when `index` cells have run."""
        expressions = self.job.expressions[index]
        answers = await self._ask(f"evaluate({expressions!r})") if expressions else []
        run.outcomes.append([Outcome(**answer) for answer in answers])
        for cells_above, source in self.job.displayed:
            if cells_above == index:
                cell = await self._execute(source, ("raises-exception",))
                run.displays.append(self._published(cell.outputs))

    def process_message(self, msg: dict[str, Any], *arguments: Any) -> Any:
        if msg["msg_type"] != "execute_input" and not self.job.kernel:
            self.output_size += len(str(msg["content"]))
        if self.output_size > MAX_CELL_OUTPUT:
            self.kernel.kill()
            if msg["msg_type"] != "status":
                return None
        return super().process_message(msg, *arguments)

    async def _execute(
        self, source: str, tags: tuple[str, ...] = (), in_history: bool = False
    ) -> nbformat.NotebookNode:
        cell = nbformat.from_dict(
            {"cell_type": "code", "source": source, "metadata": {"tags": tags}, "outputs": []}
        )
        self.nb.cells.append(cell)
        self.output_size = 0
        await self.async_execute_cell(cell, len(self.nb.cells) - 1, store_history=in_history)
        if self.output_size > MAX_CELL_OUTPUT:
            raise DeadKernelError
        return cell

    def _published(self, outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return outputs if self.job.kernel else [*map(self._without_paths, _joined(outputs))]

    async def _ask(self, question: str) -> Any:
        cell = await self._execute(f"__bendbook__.{question}")
        for output in cell.outputs:
            if ANSWER in output.get("data", {}):
                return json.loads(output.data[ANSWER]["json"])
        raise DeadKernelError

    async def _explain(self, error: Exception) -> tuple[str, int]:
        if self.output_size > MAX_CELL_OUTPUT:
            limit = MAX_CELL_OUTPUT // 1_000_000
            return f"produced over {limit} MB of output. Print or plot less.", 1
        if isinstance(error, CellTimeoutError):
            return (
                f"was still running after {self.job.timeout:g} s. Look for a loop that never "
                "ends, or raise `execute: timeout` in _config.yml."
            ), 1
        if isinstance(error, CellExecutionError):
            try:
                where = await self._ask("last_error()")
            except _STOPS:
                where = {"line": 1, "origin": ""}
            origin = f" (at {where['origin']})" if where["origin"] else ""
            cause = f"{error.ename}: {error.evalue[:500]}".rstrip(":. ")
            return f"raised {cause}{origin}. Mend the code.", where["line"]
        return "ended Python itself. Look for an exit(), a crash or too much memory in use.", 1

    def _without_paths(self, output: dict[str, Any]) -> dict[str, Any]:
        text = json.dumps(output)
        for folder in (self.root, sys.prefix, sys.base_prefix):
            # A short one, such as /usr, may as well be part of a link.
            if len(Path(folder).parts) > 2:
                text = text.replace(json.dumps(str(folder))[1:-1], ".")
        return json.loads(text)
