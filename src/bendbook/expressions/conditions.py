"""Evaluate the condition of a `{holds}` one comparison at a time, and keep what each compared."""

import ast
import operator
import reprlib
from collections.abc import Callable, Iterable, Mapping, Set, ValuesView
from functools import partial
from numbers import Number
from typing import Any

# For each operator: its function, its sign, and the sign that is true when it fails.
_OPERATORS: dict[str, tuple[Callable[[Any, Any], Any], str, str]] = {
    "Lt": (operator.lt, "<", "≥"),
    "LtE": (operator.le, "≤", ">"),
    "Gt": (operator.gt, ">", "≤"),
    "GtE": (operator.ge, "≥", "<"),
    "Eq": (operator.eq, "=", "≠"),
    "NotEq": (operator.ne, "≠", "="),
    "Is": (operator.is_, "is", "is not"),
    "IsNot": (operator.is_not, "is not", "is"),
    "In": (lambda item, items: item in items, "in", "not in"),
    "NotIn": (lambda item, items: item not in items, "not in", "in"),
}
_CLOSENESS = {
    "allclose": ("≈", "≉"),
    "isclose": ("≈", "≉"),
    "array_equal": ("=", "≠"),
}
_CONTAINERS = (list, tuple, range, Set, ValuesView, Mapping)
_MOST_SHOWN = 6
_RECORDER = "__comparisons__"


class Vacuous(Exception):
    """The condition compared something that could never make it fail. The text says what."""


def comparisons_in(node: ast.expr) -> list[ast.expr]:
    """The comparisons that decide a condition; none if anything else has a say in its result.

    They may be joined by `and`, `or`, `not`, `&`, `|`, `all` and `any`.
    """
    parts: list[ast.expr]
    match node:
        case ast.Compare():
            return [node]
        case ast.Call(args=[_, _, *_]) if _called(node) in _CLOSENESS:
            return [node]
        case ast.BoolOp(values=values):
            parts = values
        case ast.BinOp(left=left, op=ast.BitAnd() | ast.BitOr(), right=right):
            parts = [left, right]
        case ast.UnaryOp(op=ast.Not(), operand=part) | ast.Call(ast.Name(id="bool"), [part]):
            parts = [part]
        case ast.Call(func=ast.Attribute(value=part, attr="all" | "any"), args=[]):
            parts = [part]
        case ast.Call(args=[items]) if _called(node) in ("all", "any"):
            match items:
                case ast.List() | ast.Tuple():
                    parts = items.elts
                case ast.GeneratorExp() | ast.ListComp():
                    parts = [items.elt]
                case _:
                    parts = [items]
        case _:
            return []
    found = [comparisons_in(part) for part in parts]
    return [each for group in found for each in group] if all(found) else []


def decide(condition: ast.expr, names: dict[str, Any]) -> tuple[Any, str]:
    """The condition's result, and its comparisons with values in place of names."""
    recorder = _Recorder()
    tree = ast.Expression(_Instrument(comparisons_in(condition)).visit(condition))
    extremes = {each.__name__: partial(_extreme, each) for each in (min, max)}
    code = compile(ast.fix_missing_locations(tree), "<claim>", "eval")
    result = eval(code, extremes | names | {_RECORDER: recorder})
    shown = recorder.shown[:_MOST_SHOWN] + ["…"] * (len(recorder.shown) > _MOST_SHOWN)
    return result, "; ".join(shown)


def _called(call: ast.Call) -> str:
    """`all` for both all(…) and np.all(…)."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


class _Instrument(ast.NodeTransformer):
    """Rewrite `a < b` as a call of the recorder. Only the deciding comparisons are shown."""

    def __init__(self, deciding: list[ast.expr]) -> None:
        self.deciding = deciding

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        operators = ast.Constant(" ".join(type(each).__name__ for each in node.ops))
        is_shown = ast.Constant(node in self.deciding)
        return _record("compare", [is_shown, operators, node.left, *node.comparators])

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        # A sum of nothing is zero, which is below any threshold. A comprehension may be a count.
        match node:
            case ast.Call(args=[ast.GeneratorExp() | ast.ListComp()]):
                pass
            case ast.Call(func=ast.Attribute(attr="sum") as method, args=[]):
                method.value = _record("summed", [method.value])
            case ast.Call(args=[terms]) if _called(node) == "sum":
                node.args = [_record("summed", [terms])]
        if node not in self.deciding:
            return node
        return _record("close", [ast.Constant(_called(node)), node.func, *node.args], node.keywords)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        makes_comparisons = bool(comparisons_in(node.elt))
        self.generic_visit(node)
        if not makes_comparisons:
            return node
        # As a list, so that every item is compared, and np.all sees more than one generator.
        return _record("some", [ast.ListComp(node.elt, node.generators)])

    visit_GeneratorExp = visit_ListComp


def _record(method: str, args: list[ast.expr], keywords: Iterable[ast.keyword] = ()) -> ast.expr:
    function = ast.Attribute(ast.Name(_RECORDER, ast.Load()), method, ast.Load())
    return ast.Call(function, args, [*keywords])


class _Recorder:
    def __init__(self) -> None:
        self.shown: list[str] = []

    def compare(self, is_shown: bool, operators: str, *sides: Any) -> Any:
        _refuse_vacuous(sides)
        result: Any = True
        signs = []
        for index, name in enumerate(operators.split()):
            function, sign, opposite = _OPERATORS[name]
            outcome = function(sides[index], sides[index + 1])
            signs.append(opposite if _is_false(outcome) else sign)
            result = result and outcome
        if is_shown:
            self._show(sides, signs)
        return result

    def close(self, name: str, function: Any, /, *args: Any, **options: Any) -> Any:
        _refuse_vacuous(args[:2])
        result = function(*args, **options)
        self._show(args[:2], [_CLOSENESS[name][_is_false(result)]])
        return result

    def summed(self, terms: Any) -> Any:
        _refuse_vacuous([terms])
        return terms

    def some(self, results: list[Any]) -> list[Any]:
        if not results:
            raise Vacuous("selects nothing to compare")
        return results

    def _show(self, sides: tuple[Any, ...], signs: list[str]) -> None:
        # Four digits, unless a sign such as < would then stand between equal numbers.
        for digits in range(4, 18):
            texts = [_text(side, digits) for side in sides]
            links = zip(texts, signs, texts[1:], strict=False)
            if not any(left == right and sign in "<>≠" for left, sign, right in links):
                break
        rest = (f" {sign} {text}" for sign, text in zip(signs, texts[1:], strict=True))
        self.shown.append(texts[0] + "".join(rest))


def _is_false(result: Any) -> bool:
    return not getattr(result, "ndim", 0) and not result


def _extreme(function: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """Python's min and max would pass over a NaN that is not their first item."""
    items = list(args[0] if len(args) == 1 else args)
    _refuse_vacuous([items])
    return function(items, **options)


def _refuse_vacuous(sides: Iterable[Any]) -> None:
    for side in sides:
        side = side.to_numpy() if hasattr(side, "to_numpy") else side
        is_array = isinstance(getattr(side, "shape", None), tuple)
        if 0 in side.shape if is_array else isinstance(side, _CONTAINERS) and not side:
            raise Vacuous("compares something empty")
        if (side != side).any() if is_array else isinstance(side, Number) and side != side:
            raise Vacuous("compares NaN, which is neither larger nor smaller than anything")
        if isinstance(side, list | tuple | Set | ValuesView | Mapping):
            _refuse_vacuous(side.values() if isinstance(side, Mapping) else side)


def _text(value: Any, digits: int) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, float):
        return f"{value:.{digits}g}"
    if isinstance(value, list | tuple):
        items = [_text(item, digits) for item in value[:3]] + ["…"] * (len(value) > 3)
        return f"[{', '.join(items)}]"
    # The default text of an object holds its address, which would differ from build to build.
    return type(value).__name__ if " at 0x" in repr(value) else reprlib.repr(value)
