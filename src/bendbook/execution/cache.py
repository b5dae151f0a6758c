"""Successful runs on disk, one JSON file each. Deleting the folder is always safe."""

import json
import os
import time
from dataclasses import asdict
from pathlib import Path

from bendbook.execution.job import Outcome, Run

_KEPT_SECONDS = 14 * 24 * 3600


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def load(self, key: str) -> Run | None:
        path = self.folder / f"{key}.json"
        try:
            stored = json.loads(path.read_bytes())
            path.touch()
        except (OSError, ValueError):
            return None
        stored["outcomes"] = [[Outcome(**each) for each in group] for group in stored["outcomes"]]
        return Run(**stored)

    def store(self, key: str, run: Run) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{key}.{os.getpid()}.draft"
        draft.write_text(json.dumps(asdict(run)), encoding="utf-8")
        draft.replace(self.folder / f"{key}.json")

    def prune(self) -> None:
        """Forget the runs that no build has used for two weeks."""
        for path in self.folder.glob("*.json"):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink(missing_ok=True)
