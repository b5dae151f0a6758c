"""All that can change a page's results, beyond its own cells.

The surroundings are the same for every page. A run's inputs are its own: each is a name, which
is a path or one of the two below, with the digest that it had when the page looked.
"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from bendbook.common.digests import digest, file_digest, portable, project_files

LISTING = "<the project's file names and sizes>"
"""An input of every run, since no audit event tells that a cell asked whether a file exists."""
CONTENTS = "<the project's file contents>"
"""An input of a run that starts another program, which may read anything."""

_PROSE = (".md", ".rst", ".ipynb", ".log", "~", "#")
# People edit these all day, so their sizes are left out. A cell that opens one is still seen.
_TEXT = (*".bib .css .html .js .py .typ .yml".split(), "words.txt", "translations.txt", "cells.txt")
# Compiled readers (HDF5, Arrow, SQLite) open these with no audit event.
_DATA = frozenset(
    ".arrow .csv .dat .db .duckdb .feather .h5 .hdf5 .json .jsonl .mat .nc .npy .npz"
    " .parquet .sqlite .sqlite3 .tsv .xls .xlsx".split()
)
# The starts of the variables that differ from one terminal window to the next.
_TERMINAL = tuple(
    "_ ALACRITTY_ COLUMNS DBUS_ GNOME_ GPG_TTY ITERM_ KITTY_ KONSOLE_ LINES MAKE MFLAGS OLDPWD PS1"
    " PWD SECURITYSESSIONID SHELL_SESSION SHLVL SSH_ TERM TMUX VSCODE_ WINDOWID WT_ XDG_SESSION"
    " XPC_".split()
)


class Inputs:
    """Digests of a project's inputs. Each is taken once, until `look_again`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._digests: dict[str, str] = {}

    def digest_of(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = input_digest(name, self.root)
        return self._digests[name]

    def unchanged(self, inputs: Mapping[str, str]) -> bool:
        return all(self.digest_of(name) == before for name, before in inputs.items())

    def look_again(self) -> None:
        self._digests.clear()


def input_digest(name: str, root: Path) -> str:
    if name == LISTING:
        return digest(listing(root))
    if name == CONTENTS:
        return digest({each: file_digest(root / each) for each in listing(root)})
    return file_digest(root / name)


def listing(root: Path) -> dict[str, int | None]:
    """The name and size of each of the project's files, but for its prose and its tests."""
    sizes = {}
    for path in project_files(root):
        name = portable(path, root)
        if not name.endswith(_PROSE) and not name.startswith("tests/"):
            with contextlib.suppress(OSError):  # a broken link, or a file that has just gone
                sizes[name] = None if name.endswith(_TEXT) else path.stat().st_size
    return sizes


def installed_packages() -> list[tuple[str, int]]:
    """Name, version and time of installation: a reinstall from git may keep its version."""
    return sorted(
        {
            (record.name, record.stat().st_mtime_ns)
            for entry in filter(None, sys.path)
            for record in Path(entry).glob("*.dist-info")
        }
    )


def software() -> str:
    """A digest of Python, its packages, and the code that runs the cells and the claims."""
    toolkit = Path(__file__).parent.parent
    runner = sorted([*toolkit.glob("execution/**/*.py"), *toolkit.glob("expressions/*.py")])
    return digest([sys.version, installed_packages(), [*map(file_digest, runner)]])


def surroundings(root: Path) -> str:
    """A digest of the software, the environment variables and the project's data files."""
    variables = {k: v for k, v in os.environ.items() if not k.startswith(_TERMINAL)}
    data = [name for name in listing(root) if Path(name).suffix.lower() in _DATA]
    return digest([software(), variables, {name: file_digest(root / name) for name in data}])
