"""Tell the tracer of each way in which Python looks at the world."""

from __future__ import annotations

import contextlib
import functools
import glob
import os
import re
import sys
import sysconfig
from collections.abc import Callable, Mapping, Sequence
from multiprocessing.process import BaseProcess
from types import FrameType
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from bendbook.execution.inside.tracing import Tracer

_STANDARD = ("<frozen", sysconfig.get_path("stdlib"))
_ENVIRON = (os.getenv.__code__.co_filename, Mapping.get.__code__.co_filename)
_PROGRAMS = "subprocess.Popen os.system os.posix_spawn os.spawn os.fork os.forkpty".split()
# These raise no audit event. On Windows, those of os.path do not even call os.stat.
_INQUIRIES = {
    os: ["stat", "lstat", "access", "readlink"],
    os.path: ["exists", "lexists", "isfile", "isdir", "islink"] if os.name == "nt" else [],
}


def report_to(tracer: Tracer) -> None:
    watcher = _Watcher(tracer)
    for module, names in _INQUIRIES.items():
        for name in names:
            watcher.precede(module, name, watcher.inquire)
    if hasattr(globber := getattr(glob, "_StringGlobber", None), "lstat"):
        globber.lstat = staticmethod(os.lstat)  # type: ignore[union-attr]  # Python 3.13 keeps its own
    # A spawned worker raises none either.
    watcher.precede(BaseProcess, "start", watcher.start_program)
    watcher.precede(type(os.environ), "__getitem__", watcher.read_variable)
    sys.meta_path.insert(0, watcher)
    sys.addaudithook(watcher.audit)


class _Watcher:
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self._events: dict[str, Callable[..., None]] = {
            "open": self._open,
            "os.listdir": self._list,
            "os.scandir": functools.partial(self._list, with_sizes=True),
            "os.mkdir": self._make_folder,
            "os.rename": self._rename,
            "sqlite3.connect": self._connect,
            "ctypes.dlopen": tracer.read,
            "import": lambda name, compiled_file, *_: tracer.read(compiled_file),
            **dict.fromkeys(_PROGRAMS, self.start_program),
        }

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in self._events:
            self._tell(self._events[event], *arguments)

    def precede(self, owner: Any, name: str, listener: Callable[..., None]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def watched(*arguments: Any, **options: Any) -> Any:
            self._tell(listener, *arguments, **options)
            return original(*arguments, **options)

        setattr(owner, name, watched)
        for able in (
            os.supports_fd,
            os.supports_dir_fd,
            os.supports_follow_symlinks,
            os.supports_effective_ids,
        ):
            if original in able:
                able.add(watched)

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> None:
        self._tell(self.tracer.seek, name, path)

    def inquire(self, path: Any = None, *_: Any, dir_fd: int | None = None, **__: Any) -> None:
        if dir_fd is None:
            self.tracer.read(path, listed=False)

    def start_program(self, *command: Any) -> None:
        parts = [p for each in command[:2] for p in (each if isinstance(each, list) else [each])]
        texts = [os.fsdecode(part) for part in parts if isinstance(part, (str, bytes, os.PathLike))]
        words = [word for text in texts for word in re.split(r"""[\s"'<>|;=]+""", text)]
        self.tracer.start_program([*texts, *words])

    def read_variable(self, environment: Any, key: Any) -> None:
        # Libraries read dozens that differ from one terminal to the next.
        caller = _caller(beyond=_ENVIRON)
        is_own = self.tracer.is_traced(caller) and not caller.startswith("<")
        # The seed set is part of the surroundings.
        if is_own and isinstance(key, str) and key.isidentifier() and key != "BENDBOOK_SEED_SET":
            self.tracer.record(f"${key}")

    def _tell(self, listener: Callable[..., None], /, *arguments: Any, **options: Any) -> None:
        if not self.tracer.pause.active:
            with self.tracer.paused():
                listener(*arguments, **options)

    def _open(self, name: Any, mode: str | None, flags: int) -> None:
        if flags & (os.O_TRUNC | os.O_EXCL):
            self.tracer.write(name)
        elif not flags & os.O_WRONLY:
            self.tracer.read(name, listed=False)

    def _list(self, folder: Any, with_sizes: bool = False) -> None:
        caller = _caller()
        # Every import lists the page's folder; a new page there changes no result.
        if "importlib" in caller:
            return
        self.tracer.read(folder or ".")
        # An entry tells its size unseen, but glob and walk never ask.
        if with_sizes and (not caller.startswith(_STANDARD) or "site-packages" in caller):
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    self.inquire(entry.path)

    def _make_folder(self, name: Any, *_: Any) -> None:
        if not os.path.lexists(name):
            self.tracer.write(name)

    def _rename(self, source: Any, target: Any, *_: Any) -> None:
        self.tracer.read(source)
        self.tracer.write(target)

    def _connect(self, database: Any) -> None:
        name = os.fsdecode(database)
        if name.startswith("file:"):
            name = url2pathname(urlsplit(name).path)
        if name not in ("", ":memory:"):
            self.tracer.read(name)
            self.tracer.read(f"{name}-wal")


def _caller(beyond: tuple[str, ...] = ()) -> str:
    """The file whose code is being watched."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename.startswith((__file__, *beyond)):
        frame = frame.f_back
    return frame.f_code.co_filename if frame else ""
