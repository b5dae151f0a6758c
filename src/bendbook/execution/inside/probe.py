"""Answer the build's questions from inside a kernel."""

import builtins
import json
import re
import sys
import traceback
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from bendbook.expressions.evaluation import outcome
from bendbook.execution.inside.recorder import Recorder
from bendbook.execution.inside.sharing import SharedResults

MIME = "application/vnd.bendbook+json"


class Probe:
    def __init__(self, recorder: Recorder, results: SharedResults) -> None:
        self.recorder = recorder
        self.shared = results.of
        self._asked: list[tuple[str, list[int]]] = []

    def install(self) -> None:
        builtins.__bendbook__ = self  # type: ignore[attr-defined]

    def evaluate(self, expressions: list[str]) -> None:
        """Also the last call's expressions, if the cell between has rebound a name of theirs."""
        page = InteractiveShell.instance().user_ns
        now = [outcome(expression, page) for expression in expressions]
        again = [
            None if _bindings(each) == then else outcome(each, page) for each, then in self._asked
        ]
        self._asked = [(expression, _bindings(expression)) for expression in expressions]
        _answer([now, again])

    def inputs(self) -> None:
        _answer(self.recorder.conclude())

    def last_error(self) -> None:
        """The line of the cell that raised, and the project's innermost line beneath it."""
        error = sys.last_value
        assert error is not None
        page = InteractiveShell.instance().user_ns
        frames = list(traceback.walk_tb(error.__traceback__))
        in_cell = [line for frame, line in frames if frame.f_globals is page]
        line = in_cell[0] if in_cell else getattr(error, "lineno", None) or 1
        origin = ""
        for frame, frame_line in frames:
            path = Path(frame.f_code.co_filename)
            if path.is_relative_to(self.recorder.root) and "site-packages" not in path.parts:
                origin = f"{path.relative_to(self.recorder.root).as_posix()}:{frame_line}"
        _answer({"line": line, "origin": origin})


def _answer(payload: Any) -> None:
    # Wrapped in text, since the kernel's own JSON has no NaN or infinity.
    display({MIME: {"json": json.dumps(payload)}}, raw=True)


def _bindings(expression: str) -> list[int]:
    page = InteractiveShell.instance().user_ns
    return [id(page.get(name)) for name in re.findall(r"(?<![\w.])\w+", expression)]
