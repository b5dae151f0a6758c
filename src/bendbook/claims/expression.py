"""Tell an expression that checks something from one that only repeats its claim."""

import ast
import builtins
from itertools import combinations, pairwise

from bendbook.claims.notation import is_python
from bendbook.expressions.conditions import comparisons_in

# Functions that only convert or round their arguments: float(0.71) is still a typed number.
_WRAPPERS = frozenset(
    {*dir(builtins), "Decimal", "Fraction"}
    | set("absolute around array asarray double fabs float16 float32 float64 int32 int64".split())
)
_LIBRARIES = ("np", "numpy", "math", "decimal", "fractions")
_OPPOSITES = ({ast.Lt, ast.GtE}, {ast.Gt, ast.LtE}, {ast.Eq, ast.NotEq}, {ast.LtE, ast.GtE})


def inside_next_cell(expression: str) -> str | None:
    """`x` for `next_cell(x)`; None unless next_cell encloses the whole expression."""
    match ast.parse(expression, mode="eval").body if is_python(expression) else None:
        case ast.Call(func=ast.Name(id="next_cell"), args=[inner], keywords=[]):
            return ast.unparse(inner)
    return None


def fault_in(expression: str, is_condition: bool) -> str | None:
    """What keeps the expression from checking a claim, as a sentence that it is the subject of."""
    if not is_python(expression):
        return "is not valid Python. Mend it"
    tree = ast.parse(inside_next_cell(expression) or expression, mode="eval").body
    if any(isinstance(node, ast.Name) and node.id == "next_cell" for node in ast.walk(tree)):
        return (
            "mixes two moments: next_cell must enclose the whole expression, as in "
            "<next_cell(100 * loss)>. To use a value from before that cell, give it its own name"
        )
    if not rests_on_code(tree):
        return (
            "names nothing that could change it, so it checks nothing. "
            "Use a variable or a function from a cell above, or {given} if no code computes it"
        )
    return _fault_in_condition(tree) if is_condition else None


def _fault_in_condition(tree: ast.expr) -> str | None:
    comparisons = comparisons_in(tree)
    if not comparisons:
        return (
            "has a result that no comparison made. Write comparisons such as a > b or "
            "np.allclose(a, b), joined only by and, or, not, all(...) and any(...)"
        )
    for link in (link for each in comparisons for link in _links(each)):
        if not rests_on_code(link):
            return f"checks nothing in {ast.unparse(link)}, which no code can change. Remove it"
    for node in ast.walk(tree):
        options = node.values if isinstance(node, ast.BoolOp) and type(node.op) is ast.Or else []
        if any(_are_opposites(*pair) for pair in combinations(options, 2)):
            return "is always true, since it allows both outcomes of a comparison. Keep one"
    return None


def _links(comparison: ast.expr) -> list[ast.expr]:
    """`a < b` and `b < c` for `a < b < c`; `a == b` for `np.allclose(a, b)`."""
    if isinstance(comparison, ast.Call):
        return [ast.Compare(comparison.args[0], [ast.Eq()], [comparison.args[1]])]
    assert isinstance(comparison, ast.Compare)
    pairs = zip(comparison.ops, pairwise([comparison.left, *comparison.comparators]), strict=True)
    return [ast.Compare(left, [operator], [right]) for operator, (left, right) in pairs]


def _are_opposites(first: ast.expr, second: ast.expr) -> bool:
    match first, second:
        case ast.Compare(a, [one], [b]), ast.Compare(c, [other], [d]):
            same_sides = (ast.dump(a), ast.dump(b)) == (ast.dump(c), ast.dump(d))
            return same_sides and {type(one), type(other)} in _OPPOSITES
    return False


def rests_on_code(node: ast.AST, typed: frozenset[str] = frozenset()) -> bool:
    """Whether the value can depend on anything but literals, and the names `typed` for them."""

    def any_rests(*parts: ast.AST) -> bool:
        return any(rests_on_code(part, typed) for part in parts)

    match node:
        case ast.Name(id=name):
            return name not in typed
        case ast.GeneratorExp(generators=loops) | ast.ListComp(generators=loops):
            targets = (each for loop in loops for each in ast.walk(loop.target))
            typed |= {each.id for each in targets if isinstance(each, ast.Name)}
        case ast.Call(func=ast.Name(id=name)) if name in _WRAPPERS:
            return any_rests(*node.args, *node.keywords)
        case ast.Call(func=ast.Attribute(value=ast.Name(id=library), attr=name)) if (
            library in _LIBRARIES and name in _WRAPPERS
        ):
            return any_rests(*node.args)
        case ast.BinOp(left=left, op=ast.Mult(), right=right) if _is_zero(left) or _is_zero(right):
            return False
        case ast.BinOp(op=ast.Pow(), right=right) if _is_zero(right):
            return False
        case (
            ast.BinOp(left=left, op=ast.Sub() | ast.Div(), right=right)
            | ast.Compare(left=left, comparators=[right])
        ) if ast.dump(left) == ast.dump(right):
            return False
        case ast.BoolOp(op=ast.Or(), values=values) if any(map(_is_true, values)):
            return False
        case ast.Subscript(
            value=ast.List(elts=items) | ast.Tuple(elts=items), slice=ast.Constant(value=int(at))
        ) if at < len(items):
            return any_rests(items[at])
    return any_rests(*ast.iter_child_nodes(node))


def _is_zero(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


def _is_true(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and bool(node.value)
