"""Spell out all that a call can reach, provided that all of it is frozen.

Two calls with the same description do the same thing. Whatever is not known here to be frozen
is refused, so an omission costs time and never gives a wrong result.
"""

from __future__ import annotations

import dataclasses
import dis
import functools
import hashlib
import inspect
import sys
import types
import typing
from typing import Any

_ATOMS = (bool, int, float, complex, str, bytes, range, *map(type, (None, ..., NotImplemented)))
# A function of these libraries depends only on its arguments, with the exceptions below.
_LIBRARIES = frozenset(
    "abc builtins collections dataclasses functools itertools math numpy operator reprlib"
    " statistics typing".split()
)
_IMPURE = frozenset("__import__ breakpoint eval exec globals id input open print".split())
# What Python notes in a class for its own use.
_BOOKKEEPING = frozenset(
    "__annotate_func__ __annotations__ __annotations_cache__ __dataclass_fields__"
    " __dataclass_params__ __doc__ __firstlineno__ __non_callable_proto_members__"
    " __protocol_attrs__ __slotnames__ _abc_impl _field_defaults".split()
)


class NotFrozenError(Exception):
    """Its arguments are the names that lead to the value, and then what that is."""


class Description:
    def __init__(self, value: object, trusted: tuple[str, ...] = ()) -> None:
        """The functions of the `trusted` modules may use any library, and `functools.cache`."""
        self._trusted = trusted
        self.reached: list[object] = []
        self.positions: dict[int, int] = {}
        """Where each object is in `reached`, by its id."""
        self.text = self._describe(value)

    def _describe(self, value: Any) -> object:
        if type(value) in _ATOMS:
            return repr(value)
        if id(value) in self.positions:
            return self.positions[id(value)]
        self.positions[id(value)] = len(self.reached)
        self.reached.append(value)
        if name := _library_name(value):
            return name
        parts = []
        for name, part in self._parts(value).items():
            try:
                parts.append([name, self._describe(part)])
            except NotFrozenError as error:
                raise NotFrozenError(name, *error.args) from None
        return [type(value).__name__, parts]

    def _parts(self, value: Any) -> dict[Any, Any]:
        kind, numpy = type(value), sys.modules["numpy"]
        if kind is types.FunctionType:
            return self._parts_of_function(value)
        if isinstance(value, type) and _home(value) not in sys.builtin_module_names:
            members = {k: v for k, v in vars(value).items() if not _is_generated(k, v)}
            return {"name": value.__qualname__, "is": (kind, *value.__bases__), **members}
        if isinstance(value, (tuple, frozenset)) and not hasattr(value, "__dict__"):
            return {"class": kind, **dict(enumerate(value))}
        if kind is types.MappingProxyType:
            return dict(enumerate(value.items()))
        if dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen:  # type: ignore[attr-defined]
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(kind)}
            return {"class": kind, **fields, **getattr(value, "__dict__", {})}
        is_array = kind is numpy.ndarray and not value.flags.writeable
        if (is_array or isinstance(value, numpy.generic)) and not value.dtype.hasobject:
            content = hashlib.sha256(value.tobytes()).hexdigest()
            return {"layout": repr([value.dtype, value.shape, value.strides]), "bytes": content}
        if kind is numpy.errstate:
            return {name: str(getattr(value, name)) for name in kind.__slots__}
        if kind is slice:
            return {"bounds": (value.start, value.stop, value.step)}
        if kind is functools.partial:
            return {"function": value.func, "arguments": value.args, **value.keywords}
        if kind is property:
            return {"get": value.fget, "set": value.fset}
        if kind in (types.MethodType, staticmethod, classmethod):
            return {"function": value.__func__, "self": getattr(value, "__self__", None)}
        if kind is types.BuiltinMethodType and not inspect.ismodule(value.__self__ or sys):
            return {"name": value.__name__, "self": value.__self__}
        if typing.get_origin(value) or _home(kind) in ("typing", "dataclasses"):
            return {"annotation": typing.get_origin(value)}
        raise NotFrozenError(f"{kind.__name__} {getattr(value, '__name__', '')}".strip())

    def _parts_of_function(self, function: types.FunctionType) -> dict[str, Any]:
        code, home = function.__code__, _home(function)
        text, chains = _read(code)
        parts = {"code": text, "defaults": function.__defaults__, **vars(function)}
        parts["keyword defaults"] = tuple((function.__kwdefaults__ or {}).items())
        for name, cell in zip(code.co_freevars, function.__closure__ or ()):  # noqa: B905
            parts[f"enclosing {name}"] = cell.cell_contents
        # A library's wrapper, such as that of `@np.errstate`, is known by what it encloses.
        for name, *attributes in [] if _is_library(home) else chains:
            found = function.__globals__.get(name, vars(sys.modules["builtins"]).get(name, sys))
            if home in self._trusted:
                found = inspect.unwrap(found)
                is_code = inspect.ismodule(found) or callable(found)
                if is_code and not _home(found).startswith(("bendbook.", "__main__")):
                    found = _home(found), getattr(found, "__name__", None)
            # A module can change, so only what is taken from it counts: `np.exp`, and never `np`.
            while inspect.ismodule(found) and attributes:
                name += f".{attributes[0]}"
                found = getattr(found, attributes.pop(0), sys)
            parts[f"{home}.{name}"] = found
        return parts


@functools.cache
def _read(code: types.CodeType) -> tuple[str, list[list[str]]]:
    """The code as text, and each global that it uses with the attributes that follow."""
    text: list[object] = [code.co_code, code.co_names, code.co_varnames, code.co_flags]
    text += [code.co_argcount, code.co_kwonlyargcount, getattr(code, "co_exceptiontable", None)]
    chains: list[list[str]] = []
    chain: list[str] = []
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL":
            chains.append(chain := [step.argval])
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            chain.append(step.argval)
        elif step.opcode in dis.hasname and not step.opname.endswith("_ATTR"):
            raise NotFrozenError(f"{step.opname} {step.argval}")  # `import` or `global`
        elif step.opname != "EXTENDED_ARG":
            chain = []
    for constant in code.co_consts:
        inner, used = _read(constant) if inspect.iscode(constant) else (constant, [])
        text.append(inner)
        chains += used
    return hashlib.sha256(repr(text).encode()).hexdigest(), chains


def _home(value: object) -> str:
    """The module that a value comes from. `functools.wraps` cannot disguise a function's."""
    if isinstance(value, types.FunctionType):
        return str(value.__globals__.get("__name__"))
    if isinstance(value, types.ModuleType):
        return value.__name__
    return str(getattr(value, "__module__", None) or type(value).__module__)


def _is_library(module: str) -> bool:
    return module.partition(".")[0].lstrip("_") in _LIBRARIES


def _library_name(value: object) -> str | None:
    home, name = _home(value), str(getattr(value, "__name__", ""))
    if not _is_library(home) or getattr(sys.modules.get(home), name, None) is not value:
        return None
    if name in _IMPURE or (home.startswith("numpy.random") and name != "Generator"):
        raise NotFrozenError(f"{home}.{name}")
    return f"{home}.{name}"


def _is_generated(name: str, member: object) -> bool:
    """Whether Python or a library put this in a class, as `dataclass` does with `__repr__`."""
    member = getattr(member, "__func__", member)
    is_field = inspect.isdatadescriptor(member) and not isinstance(member, property)
    is_method = inspect.isfunction(member) and name.startswith("_")
    return name in _BOOKKEEPING or ((is_field or is_method) and _is_library(_home(member)))
