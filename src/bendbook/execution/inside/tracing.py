"""Note each file that a page reads, with its digest at the moment of reading."""

import os
import site
import sys
import sysconfig
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from bendbook.execution.fingerprint import file_digest, portable, project_files

_OTHER_PROGRAMS = {"subprocess.Popen", "os.system", "os.posix_spawn", "os.fork", "os.forkpty"}
_PROSE = {".md", ".rst", ".ipynb", ".log"}


class Tracer:
    def __init__(self, root: Path, scratch: Path) -> None:
        self.root = root
        self.inputs: dict[str, str] = {}
        self._written: set[str] = set()
        self._busy = False
        # Installed packages are known by their versions instead.
        installed = [sysconfig.get_path("stdlib"), *site.getsitepackages()]
        installed.append(site.getusersitepackages())
        folders = [*installed, scratch, "/dev", "/proc", "/sys"]
        self._untraced = tuple(f"{folder}{os.sep}" for folder in folders)

    def start(self) -> None:
        self._ignore_bytecode()
        sys.addaudithook(self._audit)

    def _is_traced(self, path: str | Path) -> bool:
        return not f"{path}{os.sep}".startswith(self._untraced)

    def _ignore_bytecode(self) -> None:
        """A .pyc passes for fresh after an edit of the same length within the same second."""
        from_bytecode = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
            if not self._is_traced(loader.path):
                return from_bytecode(loader, fullname)
            return loader.source_to_code(loader.get_data(loader.path), loader.path)

        SourceFileLoader.get_code = get_code  # type: ignore[assignment, method-assign]

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._busy:
            return
        if event == "open":
            self._note(arguments[0], overwritten=bool(arguments[2] & (os.O_WRONLY | os.O_TRUNC)))
        elif event in ("os.listdir", "os.scandir"):
            # Every import lists the page's folder; a new page there changes no result.
            if "importlib" not in sys._getframe(1).f_code.co_filename:
                self._note(arguments[0] or ".")
        elif event in _OTHER_PROGRAMS:
            # Another process may read anything.
            self._busy = True
            files = [path for path in project_files(self.root) if path.suffix not in _PROSE]
            self._busy = False
            for path in files:
                self._note(path)

    def _note(self, name: Any, overwritten: bool = False) -> None:
        if isinstance(name, int):
            return
        path = Path(os.path.abspath(os.fsdecode(name)))  # noqa: PTH100 - links stay links
        key = portable(path, self.root)
        if key in self.inputs or key in self._written or not self._is_traced(path):
            return
        if overwritten:
            self._written.add(key)
            return
        self._busy = True
        try:
            self.inputs[key] = file_digest(path)
        finally:
            self._busy = False
