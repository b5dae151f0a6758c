"""Try a reader's function on an exercise's cases, and say which one it gets wrong."""

import contextlib
import importlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

Function = Callable[..., Any]

_LONGEST_VALUE = 300


@dataclass(frozen=True)
class Verdict:
    passed: bool
    text: str
    error: Exception | None = None


def check(function: Function, words: Mapping[str, str]) -> None:
    """Print the verdict on the exercise of this function's name, in an edition's `words`."""
    name = function.__name__
    print(judge(name, function, cases_of(name), words).text)


def cases_of(name: str) -> Mapping[str, Any]:
    return importlib.import_module(f"bendbook.practice.exercises.{name}").CASES


def judge(name: str, function: Any, cases: Mapping[str, Any], words: Mapping[str, str]) -> Verdict:
    """`cases` maps the text of a call, which the reader is shown, to its right value."""
    if not callable(function):
        return Verdict(False, words["missing"].format(name=name))
    for call, wanted in cases.items():
        try:
            with _overflows() as too_large:
                got = eval(call, {"np": np, name: function})
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            return Verdict(False, words["raises"].format(call=call, error=cause), error)
        if not _agrees(got, wanted):
            text = words["wrong"].format(call=call, got=_shown(got), wanted=_shown(wanted))
            return Verdict(False, text)
        if too_large:
            return Verdict(False, words["overflows"].format(call=call, power=_shown(too_large[0])))
    return Verdict(True, words["passed"].format(count=len(cases)))


@contextlib.contextmanager
def _overflows() -> Iterator[list[float]]:
    """The exponents on which np.exp overflows. In WebAssembly, NumPy cannot warn of them itself."""
    too_large: list[float] = []
    exp: Function = np.exp

    def watched(x: Any, *arguments: Any, **options: Any) -> Any:
        exponents = np.array(x)
        powers = exp(x, *arguments, **options)
        lost = np.isinf(powers) & np.isfinite(exponents) & options.get("where", True)
        too_large.extend(np.broadcast_to(exponents, np.shape(lost))[lost].tolist())
        return powers

    vars(np)["exp"] = watched
    try:
        with np.errstate(all="ignore"):
            yield too_large
    finally:
        vars(np)["exp"] = exp


def _agrees(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, tuple):
        fits = isinstance(got, tuple | list) and len(got) == len(wanted)
        return fits and all(map(_agrees, got, wanted))
    try:
        values = np.asarray(got)
    except ValueError:  # rows of different lengths
        return False
    fits = values.dtype.kind in "biuf" and values.shape == np.shape(wanted)
    return fits and bool(np.allclose(values, wanted, rtol=1e-7, atol=1e-9))


def _shown(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        parts = ", ".join(map(_shown, value[:_LONGEST_VALUE]))
        text = f"[{parts}]" if isinstance(value, list) else f"({parts})"
    else:
        text = f"{value:z.8g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
