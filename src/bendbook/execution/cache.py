"""The one store of results. Each is kept under a key, with the inputs that it was made from.

Deleting or damaging any of it is always safe.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import secrets
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from bendbook.common.digests import digest
from bendbook.execution.inputs import Inputs

Value = TypeVar("Value")
_KEPT_SECONDS = 14 * 24 * 3600


class Cache:
    def __init__(self, folder: Path, inputs: Inputs) -> None:
        self.folder, self.inputs = folder, inputs

    def load(self, key: str) -> Any:
        """What was stored, or None if it is missing or damaged or one of its inputs has changed."""
        path = self.folder / f"{key}.result"
        try:
            seal, _, content = path.read_bytes().partition(b"\n")
            os.utime(path)
            if seal != _seal(key, content):
                return None
            inputs, value = pickle.loads(content)
        except Exception:  # missing, or pickled by another version of this package
            return None
        return value if all(map(self.inputs.unchanged, inputs)) else None

    def store(self, key: str, value: object, *inputs: Mapping[str, str]) -> None:
        content = pickle.dumps((inputs, value))
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{key}.{os.getpid()}.draft"
        draft.write_bytes(_seal(key, content) + b"\n" + content)
        # Windows refuses while another edition reads the file, which is then as good as ours.
        with contextlib.suppress(PermissionError):
            draft.replace(self.folder / f"{key}.result")

    def remember(self, inputs: object, make: Callable[[], Value]) -> Value:
        """What `make` gives. It is called only if nothing is stored for these inputs."""
        if (value := self.load(key := digest(inputs))) is None:
            self.store(key, value := make())
        return value

    def identity(self) -> bytes:
        """New whenever the folder is deleted, so that results copied out of it lapse too."""
        path = self.folder / "identity"
        self.folder.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(FileExistsError), path.open("x", encoding="ascii") as file:
            file.write(secrets.token_hex())
        return path.read_bytes()

    def prune(self) -> None:
        """Forget what no build has used for two weeks. Another edition may be doing the same."""
        for path in self.folder.glob("[0-9a-f]" * 32 + ".*"):
            with contextlib.suppress(OSError):
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()
