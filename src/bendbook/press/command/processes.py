"""Give each edition a fresh process: Sphinx keeps its first language for as long as it lives."""

import contextlib
import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from bendbook.claims.problem import Problem
from bendbook.press.command.receipts import Receipts
from bendbook.press.order import Order, Result

_WARM_UP = "bendbook.press.command.warm_up"


def fulfil_all(orders: Sequence[Order]) -> list[Result]:
    """For the editions of one book. One in which nothing has changed gives its last result."""
    if not orders:
        return []
    receipts = Receipts(orders[0].root)
    results = [receipts.redeem(order) for order in orders]
    running = {}
    try:
        for index, order in enumerate(orders):
            if results[index] is None:
                running[index] = _start(order)
        awaited: dict[Any, int] = {receiver: index for index, (_, receiver) in running.items()}
        while awaited:
            # Whichever ends first, so that its memory is freed.
            index = awaited.pop(wait(list(awaited))[0])
            with contextlib.suppress(EOFError):
                results[index] = running[index][1].recv()
            running[index][0].kill()
    finally:
        for process, receiver in running.values():
            process.kill()
            process.join()
            receiver.close()
    for index in running:
        if result := results[index]:
            # Only now, since Typst takes as much memory as all the editions' processes did.
            result.typeset()
            receipts.keep(orders[index], result)
    return [result or _killed(order) for order, result in zip(orders, results, strict=True)]


def _start(order: Order) -> tuple[BaseProcess, Connection]:
    context = _context()
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(order, sender))
    process.start()
    sender.close()
    return process, receiver


def _context() -> Any:
    if sys.platform != "linux" or os.environ.get("BENDBOOK_FORK") == "0":
        return multiprocessing.get_context("spawn")
    if threading.active_count() == 1:
        importlib.import_module(_WARM_UP)
        return multiprocessing.get_context("fork")
    # Threads and forking do not mix, and a preview must pick up changes to the press itself.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([_WARM_UP])
    return context


def _killed(order: Order) -> Result:
    message = "the build's process was killed, perhaps for lack of memory. Run it again."
    return Result(order.language, [Problem(order.root / "_config.yml", 1, message)])


def _work(order: Order, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_command, daemon=True).start()
    from bendbook.press.sphinxext.worker import fulfil

    sender.send(fulfil(order))


def _exit_with_the_command() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
