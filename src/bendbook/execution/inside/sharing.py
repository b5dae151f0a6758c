"""Run an experiment once, for every page and edition that asks for it."""

from __future__ import annotations

import contextlib
import hashlib
import io
import os
import pickle
import random
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from bendbook.execution.cache import Cache
from bendbook.execution.fingerprint import digest, portable
from bendbook.execution.inside.tracing import Tracer


class SharedResults:
    """Whatever cannot be shared faithfully simply runs, as it would outside a build."""

    def __init__(self, tracer: Tracer, cache: Cache, surroundings: str) -> None:
        self._tracer, self._cache, self._surroundings = tracer, cache, surroundings
        self._as_imported: dict[ModuleType, dict[str, str | int]] = {}
        self._displays = 0
        InteractiveShell.instance().display_pub.register_hook(self._count_display)
        self._environment = dict(os.environ)
        self._remember_modules()

    def of(
        self, experiment: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        arguments = _fingerprint((args, sorted(kwargs.items())))
        key = self._key(experiment, arguments)
        if key is None:
            return experiment(*args, **kwargs)
        key_here = digest([key, portable(self._tracer.folder, self._tracer.root)])
        with self._turn(key):
            stored = self._take(key_here, here=True) or self._take(key, here=False)
            if stored is None:
                effects = self._effects()
                result = experiment(*args, **kwargs)
                stored = _pickled(result)
                changed = _fingerprint((args, sorted(kwargs.items()))) != arguments
                if stored is None or changed or self._effects() != effects:
                    return result
                tracer = self._tracer
                entry = pickle.dumps((tracer.inputs, tracer.sought, stored))
                self._cache.store(key_here if tracer.folder_matters else key, entry)
        # A copy for the page that ran it too, so that it cannot matter which page that was.
        return pickle.loads(stored)

    def _key(self, experiment: Callable[..., Any], arguments: str | None) -> str | None:
        tracer = self._tracer
        if not isinstance(experiment, FunctionType) or "<" in experiment.__qualname__:
            return None
        code = experiment.__code__
        changes = self._changes_to_modules()
        if not arguments or code.co_filename not in tracer.module_files or None in changes.values():
            return None
        # A file that the page made is in no list of inputs.
        if any(path.is_relative_to(tracer.root) for path in tracer.written):
            return None
        with tracer.paused():
            variables = sorted(os.environ.items() ^ self._environment.items())
        places = [Path(entry) for entry in (code.co_filename, *sys.path) if entry]
        return digest(
            [
                [experiment.__module__, experiment.__qualname__, code.co_firstlineno, arguments],
                [portable(place, tracer.root) for place in places if place != tracer.folder],
                [self._surroundings, sys.executable, changes, variables],
                Path.cwd() == tracer.folder or str(Path.cwd()),
            ]
        )

    @contextlib.contextmanager
    def _turn(self, key: str) -> Iterator[None]:
        # Imported here, since a named kernel's Python need not have it.
        from filelock import FileLock

        self._cache.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._cache.folder / f"{key}.lock"):
            yield

    def _take(self, key: str, here: bool) -> bytes | None:
        """The stored result, if its inputs are unchanged. They become the page's own."""
        tracer = self._tracer
        entry = self._cache.load(key)
        if entry is None:
            return None
        inputs, sought, result = pickle.loads(entry)
        if any((tracer.inputs.get(n) or tracer.digest_of(n)) != was for n, was in inputs.items()):
            return None
        with tracer.paused():
            for module in sought - tracer.sought:
                tracer.seek(module)
        if tracer.folder_matters and not here:
            return None
        tracer.folder_matters |= here
        tracer.inputs.update(inputs)
        return result

    def _effects(self) -> object:
        """What a stored result would not bring back: output, files, and global random draws."""
        pyplot, legacy = sys.modules.get("matplotlib.pyplot"), sys.modules.get("numpy.random")
        return [
            [getattr(stream, "writes", None) for stream in (sys.stdout, sys.stderr)],
            self._displays,
            len(self._tracer.written),
            pyplot and pyplot.get_fignums(),
            random.getstate(),
            legacy and _fingerprint(legacy.get_state()),
        ]

    def _count_display(self, message: dict[str, Any]) -> dict[str, Any]:
        self._displays += 1
        return message

    def _changes_to_modules(self) -> dict[str, str | None]:
        """A cell may have set `module.RATE = 2`, which no file shows."""
        return {
            f"{module.__name__}.{name}": state if isinstance(state, str) else None
            for module, before in list(self._as_imported.items())
            for name, state in (dict.fromkeys(before, "deleted") | _state(module)).items()
            if before.get(name) != state
        }

    def _remember_modules(self) -> None:
        execute = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            execute(loader, module)
            if loader.path in self._tracer.module_files:
                self._as_imported[module] = _state(module)

        SourceFileLoader.exec_module = exec_module  # type: ignore[assignment, method-assign]


def _state(module: ModuleType) -> dict[str, str | int]:
    """Of each global and class attribute: a fingerprint, or failing that its identity."""
    values = dict(vars(module))
    for name, value in list(values.items()):
        if isinstance(value, type) and value.__module__ == module.__name__:
            values |= {f"{name}.{attribute}": each for attribute, each in vars(value).items()}
    return {
        name: _fingerprint(value) or id(value)
        for name, value in values.items()
        if not name.endswith("__") and not isinstance(value, ModuleType)
    }


def _fingerprint(value: object) -> str | None:
    content = _pickled(value, by_value=True)
    return hashlib.sha256(content).hexdigest() if content else None


def _pickled(value: object, by_value: bool = False) -> bytes | None:
    """None for what cannot be pickled, or names something that a cell defined."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, protocol=4)
    pickler.fast = by_value  # equal values then give equal bytes, whichever parts are one object
    try:
        pickler.dump(value)
    except Exception:  # an object's own __reduce__ may raise anything
        return None
    return None if b"__main__" in buffer.getvalue() else buffer.getvalue()
