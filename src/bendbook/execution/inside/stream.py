"""A cell's printed output, sent as it grows."""

from ipykernel.iostream import OutStream

_MOST_UNSENT = 1_000_000


class PromptStream(OutStream):
    """On the usual timer, a runaway loop would fill gigabytes before the build saw any."""

    _unsent = 0

    def write(self, string: str) -> int:
        super().write(string)
        self._unsent += len(string)
        if self._unsent > _MOST_UNSENT:
            self._unsent = 0
            self.flush()
        return len(string)
