"""The code that a book's cells import, and archives of it."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from sphinx.application import Sphinx

import bendbook
from bendbook.common.archives import write_zip
from bendbook.common.digests import file_digest
from bendbook.press.current import book_of, cache_of
from bendbook.press.stamp import Stamp

_IMPORT = re.compile(r"(?:from|import) bendbook\.(\w+)|from bendbook import ([\w, ]+)")


def package_of(app: Sphinx) -> Path:
    """As in a kernel, the book's own src/ comes before the installed package."""
    own = book_of(app).root / "src" / "bendbook"
    return own if (own / "__init__.py").is_file() else Path(bendbook.__file__).parent


def imported_folders(app: Sphinx, sources: Iterable[str]) -> list[str]:
    """The folders of the package that this code imports, and those that they import in turn."""
    package, waiting = package_of(app), list(sources)
    found: set[str] = set()
    while waiting:
        imports = _IMPORT.findall(waiting.pop())
        names = {name for each in imports for name in re.findall(r"\w+", " ".join(each))}
        for name in names - found:
            found.add(name)
            waiting += (path.read_text("utf-8") for path in (package / name).rglob("*.py"))
    return sorted(found)


def package_files(app: Sphinx, folders: Iterable[str]) -> dict[str, Path]:
    """The files of these folders of the package, by their names in an archive."""
    package = package_of(app)
    paths = [path for name in folders for path in sorted((package / name).rglob("[!.]*"))]
    return {
        f"bendbook/{path.relative_to(package).as_posix()}": path
        for path in [package / "__init__.py", *paths]
        if path.is_file() and "__pycache__" not in path.parts
    }


def write_archive(app: Sphinx, target: Path, files: Mapping[str, Path]) -> None:
    """Pack the files only if they have changed."""
    contents = [(name, file_digest(path)) for name, path in files.items()]
    stamp = Stamp(cache_of(app), target, contents)
    if not stamp.stands():
        write_zip(target, ((name, path.read_bytes()) for name, path in files.items()))
        stamp.record()
