"""A cell's printed output, sent as it grows."""

from __future__ import annotations

from typing import Any

from ipykernel.iostream import OutStream

_MOST_UNSENT = 1_000_000
_MANY_WRITES = 1000


class PromptStream(OutStream):
    """On the usual timer, a runaway loop would fill gigabytes before the build saw any."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.writes = self._unsent = 0
        self._held: list[str] = []
        super().__init__(*arguments, **options)

    def write(self, string: str) -> int | None:  # type: ignore[override]
        self.writes += 1
        # The usual write is slow. A forked worker must use it, since it may never flush.
        if self.writes > _MANY_WRITES and type(string) is str and self._is_master_process():
            self._held.append(string)
        else:
            super().write(string)
        self._unsent += len(string)
        if self._unsent > _MOST_UNSENT:
            self.flush()
        return len(string)

    def flush(self) -> None:
        held, self._held, self._unsent = self._held, [], 0
        if held and self._is_master_process():
            super().write("".join(held))
        super().flush()
