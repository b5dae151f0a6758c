"""A digest of the code that decides a function's result, the same on every version of Python.

The source is parsed and never imported, so the libraries that it uses need not be installed.
"""

import ast
import hashlib
import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

# None of these can change a result: types, the wording of errors, and how a curve is shown.
_IGNORED_FIELDS = ("annotation", "returns", "exc", "kind", "ctx")
_IGNORED_KEYWORDS = ("colour", "dashes", "printed")

Names = dict[str, list[ast.stmt]]


def code_digest(module: str, function: str, source: Path, data: Path) -> str:
    """Covers each definition that the function names, and so on, through the modules in `source`.

    A method counts only if that code names it. So does a file of the folder `data`.
    """
    attributes: set[str] = set()
    names_of = cache(partial(_top_level_names, source))
    while True:
        reach = _Reach(names_of, frozenset(attributes))
        reach.follow(module, function)
        if reach.attributes <= attributes:
            break
        attributes |= reach.attributes
    files = {path.name: _content(path) for path in data.iterdir() if path.name in reach.strings}
    text = json.dumps([reach.code, files], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _content(path: Path) -> Any:
    if path.suffix == ".json":  # Another record: only its results matter.
        return json.loads(path.read_text("utf-8"))["results"]
    # Git may give a text file other line ends on Windows.
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


class _Reach:
    def __init__(self, names_of: Callable[[str], Names], methods: frozenset[str]) -> None:
        self._names_of, self._methods = names_of, methods
        self._seen: set[tuple[str, str]] = set()
        self.code: dict[str, Any] = {}
        self.attributes: set[str] = set()
        self.strings: set[str] = set()

    def follow(self, module: str, name: str) -> None:
        # Reading a record, or sharing a result, decides nothing.
        if (module, name) in self._seen or module.endswith(("maths.recorded", "maths.once")):
            return
        self._seen.add((module, name))
        found = []
        for statement in self._names_of(module).get(name, ()):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                found += [self._imported(statement, each) for each in _aliases(statement, name)]
            else:
                found.append(self._spell(statement, module))
        if found:
            self.code[f"{module}.{name}"] = found

    def _imported(self, statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
        origin = getattr(statement, "module", "")
        self.follow(origin, alias.name)
        # The name may be a module, as in `rescue.attempt`.
        if self._names_of(whole := f"{origin}.{alias.name}".lstrip(".")):
            for attribute in self._methods:
                self.follow(whole, attribute)
        return whole

    def _spell(self, node: Any, module: str) -> Any:
        """The syntax tree as plain lists. Unlike `ast.dump`, it leaves out every empty field."""
        if isinstance(node, list):
            return [self._spell(each, module) for each in node if not _is_ignored(each)]
        if not isinstance(node, ast.AST):
            return repr(node)
        fields = dict(ast.iter_fields(node))
        if isinstance(node, ast.Name):
            self.follow(module, node.id)
        elif isinstance(node, ast.Attribute):
            self.attributes.add(node.attr)
        elif isinstance(node, ast.Constant):
            self.strings.add(str(node.value))
        elif isinstance(node, ast.ImportFrom):
            fields["names"] = [self._imported(node, each) for each in node.names]
        elif isinstance(node, ast.ClassDef):
            fields["body"] = [each for each in node.body if not self._is_unused_method(each)]
        kept = {k: v for k, v in fields.items() if k not in _IGNORED_FIELDS and v not in (None, [])}
        return [type(node).__name__, {k: self._spell(v, module) for k, v in kept.items()}]

    def _is_unused_method(self, node: ast.stmt) -> bool:
        is_method = isinstance(node, ast.FunctionDef) and not node.name.startswith("__")
        return is_method and getattr(node, "name", "") not in self._methods


def _top_level_names(source: Path, module: str) -> Names:
    """Empty for a library, whose code is not in `source`."""
    path = source.joinpath(*module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    is_ours = module.partition(".")[0] == "bendbook" and path.exists()
    return _parse(path.read_text("utf-8")) if is_ours else {}


@cache
def _parse(text: str) -> Names:
    """The statements that define or import each name."""
    names: Names = {}
    for statement in ast.parse(text).body:
        for name in set(_defined_by(statement)):
            names.setdefault(name, []).append(statement)
    return names


def _aliases(statement: ast.Import | ast.ImportFrom, name: str) -> list[ast.alias]:
    return [each for each in statement.names if name in _defined_by(each)]


def _defined_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _defined_by(child)


def _is_ignored(node: object) -> bool:
    if isinstance(node, ast.keyword):
        return node.arg in _IGNORED_KEYWORDS
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target) == "printed"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)  # A docstring.
