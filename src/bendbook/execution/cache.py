"""Results on disk, one file each. Deleting or damaging any of it is always safe."""

from __future__ import annotations

import contextlib
import hashlib
import os
import time
from pathlib import Path

_KEPT_SECONDS = 14 * 24 * 3600


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def load(self, key: str) -> bytes | None:
        path = self.folder / f"{key}.result"
        try:
            seal, _, content = path.read_bytes().partition(b"\n")
            os.utime(path)
        except OSError:
            return None
        return content if seal == _seal(key, content) else None

    def store(self, key: str, content: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{key}.{os.getpid()}.draft"
        draft.write_bytes(_seal(key, content) + b"\n" + content)
        # Windows refuses while another edition reads the file, which is then as good as ours.
        with contextlib.suppress(PermissionError):
            draft.replace(self.folder / f"{key}.result")

    def prune(self) -> None:
        """Forget what no build has used for two weeks. Another edition may be doing the same."""
        for path in self.folder.glob("[0-9a-f]" * 32 + ".*"):
            with contextlib.suppress(OSError):
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()
