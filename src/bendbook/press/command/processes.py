"""Give each edition a fresh process: Sphinx keeps its first language for as long as it lives."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection

from bendbook.claims.problem import Problem
from bendbook.press.order import Order, Result


def fulfil_all(orders: Sequence[Order]) -> list[Result]:
    if sys.platform == "linux" and os.environ.get("BENDBOOK_FORK") != "0":
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["bendbook.press.command.warm_up"])
    else:
        context = multiprocessing.get_context("spawn")  # type: ignore[assignment]
    running = []
    try:
        for order in orders:
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(order, sender))
            process.start()
            sender.close()
            running.append((order, process, receiver))
        return [_receive(order, receiver) for order, _, receiver in running]
    finally:
        for _, process, receiver in running:
            process.kill()
            process.join()
            receiver.close()


def _receive(order: Order, receiver: Connection) -> Result:
    try:
        return receiver.recv()
    except EOFError:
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
