"""Evaluate a claim's expression among a page's names."""

import ast
import numbers
import reprlib
from decimal import Decimal
from typing import Any

from bendbook.expressions.conditions import Vacuous, comparisons_in, decide
from bendbook.expressions.effects import snapshot

_LONGEST_LIST = 1000
_ACTIVE = (ast.Call, ast.comprehension, ast.Starred, ast.In, ast.NotIn)


def outcome(expression: str, page: dict[str, Any]) -> dict[str, Any]:
    """The fields of a `job.Outcome`."""
    try:
        tree = ast.parse(expression, mode="eval")
        code = compile(tree, "<claim>", "eval")
        # Most claims only read a name or an attribute, and need no snapshots.
        is_active = any(isinstance(node, _ACTIVE) for node in ast.walk(tree))
        before = snapshot(code, page) if is_active else {}
        if comparisons_in(tree.body):
            result, compared = decide(tree.body, page)
        else:
            # On a copy, so that := binds nothing for the cells below.
            result, compared = eval(code, dict(page)), ""
        after = snapshot(code, page) if is_active else {}
    except Vacuous as cause:
        return {"refusal": f"{cause}, so it checks nothing. Mend the names or the code behind them"}
    except (Exception, SystemExit) as error:
        return {"error": f"{type(error).__name__}: {error}"}
    if changed := [name for name, state in before.items() if after.get(name) != state]:
        return {
            "refusal": f"changes {changed[0]}, but readers run the cells without the claims. "
            "Compute the value in a cell, and name it here"
        }
    try:
        value = _plain(result)
    except TypeError:
        return {"shown": reprlib.repr(result)}
    return {"value": value, "shown": f"{value} ({compared})" if compared else repr(value)}


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist") and getattr(value, "ndim", 0) <= 2:
        value = value.tolist()
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, (numbers.Real, Decimal)):
        return float(value)
    if isinstance(value, (list, tuple, range)) and len(value) <= _LONGEST_LIST:
        return [_plain(item) for item in value]
    raise TypeError
