"""Answer the build's questions from inside a kernel."""

import json
import sys
import traceback
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display

from bendbook.execution.inside.recorder import Recorder
from bendbook.execution.inside.sharing import SharedResults
from bendbook.execution.job import ANSWER
from bendbook.expressions.evaluation import outcome


class Probe:
    def __init__(self, recorder: Recorder, results: SharedResults) -> None:
        self.recorder = recorder
        self.shared = results.of

    def evaluate(self, expressions: list[str]) -> None:
        page = InteractiveShell.instance().user_ns
        _answer([outcome(expression, page) for expression in expressions])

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
    display({ANSWER: {"json": json.dumps(payload)}}, raw=True)
