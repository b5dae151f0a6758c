"""Tell an expression that checks something from one that only repeats its claim."""

import ast
import builtins

# They dress a number up, and compute nothing.
_WRAPPERS = frozenset(
    {*dir(builtins), "Decimal", "Fraction"}
    | set("absolute around array asarray double fabs float16 float32 float64 int32 int64".split())
)
_LIBRARIES = ("np", "numpy", "math", "decimal", "fractions")


def rests_on_code(node: ast.AST) -> bool:
    """Whether the value can depend on anything but the literals that were typed."""
    match node:
        case ast.Name():
            return True
        case ast.Call(func=ast.Name(id=name)) if name in _WRAPPERS:
            return any(map(rests_on_code, [*node.args, *node.keywords]))
        case ast.Call(func=ast.Attribute(value=ast.Name(id=library), attr=name)) if (
            library in _LIBRARIES and name in _WRAPPERS
        ):
            return any(map(rests_on_code, node.args))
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
            return rests_on_code(items[at])
    return any(map(rests_on_code, ast.iter_child_nodes(node)))


def _is_zero(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


def _is_true(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and bool(node.value)
