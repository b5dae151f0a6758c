"""The project's modules in this kernel: which use which, and how cells have changed them."""

from __future__ import annotations

import ast
import functools
import hashlib
import io
import pickle
from collections.abc import Iterable, Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType

from bendbook.execution.inside.tracing import Tracer

# With these, a module can reach any other.
_DYNAMIC = (b"import_module", b"__import__", b"sys.modules")


class Modules:
    def __init__(self, tracer: Tracer) -> None:
        self.loaded: dict[str, ModuleType] = {}
        self._as_imported: dict[str, dict[str, str | int]] = {}
        execute = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            execute(loader, module)
            if loader.path in tracer.module_files:
                self.loaded[module.__name__] = module
                self._as_imported[module.__name__] = _state(module)

        SourceFileLoader.exec_module = exec_module  # type: ignore[assignment, method-assign]

    def reached_from(self, names: Iterable[str]) -> set[str]:
        reached: set[str] = set()
        waiting = list(names)
        while waiting:
            name = waiting.pop()
            if name and name not in reached:
                reached.add(name)
                waiting.append(name.rpartition(".")[0])
                if name in self.loaded:
                    waiting += self._imported_by(self.loaded[name])
        return reached & self.loaded.keys()

    def changes(self, names: Iterable[str]) -> dict[str, str | None]:
        """A cell may set `module.RATE = 2`, which no file shows. None where it has no digest."""
        changed = {}
        for name in names:
            before = self._as_imported[name]
            for key, now in (dict.fromkeys(before, "gone") | _state(self.loaded[name])).items():
                if before.get(key) != now:
                    changed[f"{name}.{key}"] = now if isinstance(now, str) else None
        return changed

    def _imported_by(self, module: ModuleType) -> Iterator[str]:
        try:
            source = Path(module.__file__ or "").read_bytes()
            bound = [""] if any(word in source for word in _DYNAMIC) else []
            for node in _imports_in(source):
                if isinstance(node, ast.Import):
                    bound += [f"{each.name.partition('.')[0]}." for each in node.names]
                elif isinstance(node, ast.ImportFrom):
                    base = resolve_name("." * node.level + (node.module or ""), module.__package__)
                    yield base
                    bound += [f"{base}.{each.name}.".replace("*.", "") for each in node.names]
        except (OSError, SyntaxError, ImportError):
            bound = [""]
        yield from (name for name in self.loaded if f"{name}.".startswith(tuple(bound)))


@functools.cache
def _imports_in(source: bytes) -> list[ast.AST]:
    nodes: list[ast.AST] = [ast.parse(source)]
    for node in nodes:  # most of a module is expressions, and none can hold an import
        nodes += [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr)]
    return [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]


def _state(module: ModuleType) -> dict[str, str | int]:
    """Of each global and class attribute: a fingerprint, or failing that its identity."""
    values = dict(vars(module))
    for name, value in list(values.items()):
        if isinstance(value, type) and value.__module__ == module.__name__:
            values |= {f"{name}.{attribute}": each for attribute, each in vars(value).items()}
    return {
        name: fingerprint(value) or id(value)
        for name, value in values.items()
        if not name.endswith("__") and not isinstance(value, ModuleType)
    }


def fingerprint(value: object) -> str | None:
    content = pickled(value, by_value=True)
    return hashlib.sha256(content).hexdigest() if content else None


def pickled(value: object, by_value: bool = False) -> bytes | None:
    """None for what cannot be pickled, or names something that a cell defined."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, protocol=4)
    pickler.fast = by_value  # equal values then give equal bytes, whichever parts are one object
    try:
        pickler.dump(value)
    except Exception:  # an object's own __reduce__ may raise anything
        return None
    return None if b"__main__" in buffer.getvalue() else buffer.getvalue()
