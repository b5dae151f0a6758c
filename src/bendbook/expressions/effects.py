"""Notice a claim that changes the page's data, as `scores.pop()` and `rng.random()` do.

Readers run the cells without the claims, so such a change would give the cells below another
result on the site than in the notebook.
"""

import operator
import random
import sys
import zlib
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from types import CodeType, FunctionType, GeneratorType, ModuleType
from typing import Any

_IMMUTABLE = (int, float, complex, str, bytes, range, type(None))


def snapshot(code: CodeType, page: dict[str, Any]) -> dict[str, Any]:
    """The state of each of the page's names that the code uses, and of the global generators."""
    names = _names_in(code)
    reader = _Reader(page, names)
    states = {name: reader.state(page[name]) for name in sorted(names & page.keys())}
    states["the generator of `random`"] = random.getstate()
    if numpy_random := sys.modules.get("numpy.random"):
        states["the generator of `np.random`"] = reader.state(numpy_random.get_state())
    return states


def _names_in(code: CodeType) -> set[str]:
    """Its global names and attributes, with those of its lambdas and comprehensions."""
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


class _Reader:
    def __init__(self, page: dict[str, Any], names: set[str]) -> None:
        self.page, self.names = page, names
        # The values are kept, so that no other object can take one's id.
        self.seen: dict[int, Any] = {}

    def state(self, value: Any) -> Any:
        """Something that is equal before and after, unless the value has changed."""
        if isinstance(value, _IMMUTABLE):
            return "nan" if value != value else value
        if id(value) in self.seen:
            return None
        self.seen[id(value)] = value
        kind = type(value)
        if kind.__module__.startswith("numpy") and hasattr(kind, "tobytes"):
            return value.shape, zlib.crc32(value.tobytes())
        return [self.state(part) for part in self._parts(value)]

    def _parts(self, value: Any) -> list[Any]:
        kind = type(value)
        if isinstance(value, dict):
            return [*value, *value.values()]
        if isinstance(value, list | tuple | set | deque):
            return [*value]
        if isinstance(value, random.Random):
            return [value.__dict__, *([] if kind is random.SystemRandom else value.getstate())]
        if kind.__module__.startswith("numpy.random"):
            return [getattr(getattr(value, "_bit_generator", value), "state", None)]
        if isinstance(value, GeneratorType):
            frame = value.gi_frame
            return [frame.f_lasti, dict(frame.f_locals)] if frame else []
        if isinstance(value, Iterator):
            # zip and map tell how far they are only through what they would pickle.
            is_builtin = kind in (zip, map, filter, enumerate)
            return [value.__reduce__() if is_builtin else operator.length_hint(value)]
        if isinstance(value, ModuleType):
            # Only the data that the code names: a library loads its submodules as they are used.
            named = (vars(value).get(name) for name in sorted(self.names))
            return [each for each in named if not isinstance(each, ModuleType | None)]
        if isinstance(value, FunctionType):
            if value.__globals__ is not self.page:
                return []
            used = sorted(_names_in(value.__code__) & self.page.keys())
            enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
            return [*map(self.page.get, used), *enclosed, value.__defaults__]
        # An object's own caches may fill: its private attributes and cached properties.
        return [kind] * (kind.__module__ == "__main__") + [
            part
            for name, part in getattr(value, "__dict__", {}).items()
            if (not name.startswith("_") or kind.__module__ == "__main__")
            and not isinstance(getattr(kind, name, None), cached_property)
        ]
