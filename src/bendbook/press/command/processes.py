"""Give each edition a fresh process: Sphinx keeps its first language for as long as it lives."""

import contextlib
import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from bendbook.common.problem import Problem
from bendbook.execution import forking
from bendbook.press.book import Book
from bendbook.press.command.stamps import Stamps
from bendbook.press.request import BuildRequest, Result
from bendbook.press.system_errors import problem_from

_WARM_UP = "bendbook.press.command.warm_up"


def build_editions(requests: Sequence[BuildRequest]) -> list[Result]:
    """Build editions of one book. An edition that has not changed gives its last result."""
    if not requests:
        return []
    book = Book(requests[0].root)
    stamps = Stamps(book, requests)
    results = {request.language: stamps.last_result(request) for request in requests}
    due = [request for request in requests if results[request.language] is None]
    results |= _build_at_once(book, due) if due else {}
    for request in due:
        result = results[request.language]
        # Typst needs as much memory as the editions' processes, so it runs after they end. It
        # keeps each book's layout, some 250 MB, for as long as its own process lives.
        if result and result.typesetter:
            result = results[request.language] = _at_once([partial(_typeset, result, book.root)])[0]
        if result:
            stamps.record(request, result)
    return [results[request.language] or _killed(request) for request in requests]


def _build_at_once(book: Book, requests: Sequence[BuildRequest]) -> dict[str, Result | None]:
    with _lines_to_kernels(book, len(requests)) as lines:
        shared = {"bendbook_builds_at_once": len(requests)}
        tasks = [
            partial(_build, replace(request, settings=request.settings | shared), line)
            for request, line in zip(requests, lines, strict=True)
        ]
        return dict(zip((each.language for each in requests), _at_once(tasks), strict=True))


def _at_once(tasks: Sequence[Callable[[], Result]]) -> list[Result | None]:
    """Run each task in a process of its own. None stands for one whose process was killed."""
    running: dict[Any, BaseProcess] = {}
    results: dict[Any, Result | None] = {}
    try:
        for task in tasks:
            receiver, process = _start(task)
            running[receiver] = process
        while awaited := [each for each in running if each not in results]:
            # Take whichever process ends first, so that its memory is freed at once.
            ended: Any = wait(awaited)[0]
            results[ended] = None
            with contextlib.suppress(EOFError):
                results[ended] = ended.recv()
            running[ended].kill()
    finally:
        for receiver, process in running.items():
            process.kill()
            process.join()
            receiver.close()
    return [results[receiver] for receiver in running]


@contextlib.contextmanager
def _lines_to_kernels(book: Book, count: int) -> Iterator[Sequence[Connection | None]]:
    if not forking.can_fork():
        yield [None] * count
        return
    # If cells are sure to run, their libraries can load while Sphinx does.
    is_cold = not book.cache.folder.exists()
    with forking.server(count, warm_up=is_cold and book.has_cells()) as lines:
        yield lines


def _start(task: Callable[[], Result]) -> tuple[Connection, BaseProcess]:
    context = _context()
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(task, sender))
    process.start()
    sender.close()
    return receiver, process


def _context() -> Any:
    if not forking.can_fork():
        return multiprocessing.get_context("spawn")
    if threading.active_count() == 1:
        importlib.import_module(_WARM_UP)
        return multiprocessing.get_context("fork")
    # The preview has threads, which make a plain fork unsafe, and it must see edits to the press.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([_WARM_UP])
    return context


def _killed(request: BuildRequest) -> Result:
    message = "the build's process was killed, perhaps for lack of memory. Run it again."
    return Result(request.language, [Problem(request.root / "_config.yml", 1, message)])


def _work(task: Callable[[], Result], sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_command, daemon=True).start()
    sender.send(task())


def _build(request: BuildRequest, line: Connection | None) -> Result:
    if line:
        forking.client.use(line)
    from bendbook.press.sphinxext.worker import build_edition

    return build_edition(request)


def _typeset(result: Result, root: Path) -> Result:
    try:
        result.typeset()
    except OSError as error:
        result.problems.append(problem_from(error, root))
    return result


def _exit_with_the_command() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
