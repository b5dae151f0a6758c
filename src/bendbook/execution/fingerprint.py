"""Digests of everything, beyond its own cells, that can change a page's results."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

# Compiled readers (HDF5, Arrow, SQLite) open these where the kernel's tracing cannot see.
DATA_SUFFIXES = frozenset(
    ".arrow .csv .dat .db .duckdb .feather .h5 .hdf5 .json .jsonl .mat .nc .npy .npz"
    " .parquet .sqlite .sqlite3 .tsv .xls .xlsx".split()
)
_NOT_THE_PROJECT = frozenset({"_build", "__pycache__", "node_modules"})
_NUMERIC_SETTINGS = ("BENDBOOK_SEED", "MKL_", "NPY_", "OMP_", "OPENBLAS_")
_TOO_BIG_TO_READ = 32_000_000


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:32]


def file_digest(path: Path) -> str:
    """Of a file's bytes or a folder's names; a missing one has a digest too."""
    try:
        if path.is_dir():
            with os.scandir(path) as entries:
                names = {each.name: each.is_dir() for each in entries}
            return digest({name: names[name] for name in names.keys() - _NOT_THE_PROJECT})
        if not path.is_file():
            return "missing"
        status = path.stat()
        if status.st_size > _TOO_BIG_TO_READ:
            return digest([status.st_size, status.st_mtime_ns, status.st_ctime_ns])
        return hashlib.sha256(path.read_bytes()).hexdigest()[:32]
    except OSError:
        return "unreadable"


def input_digest(name: str, root: Path, environment: Mapping[str, object]) -> str:
    """An input is a path; `path/`, for whether that is a folder; or `$VARIABLE`."""
    if name.startswith("$") and name[1:].isidentifier():
        return digest(environment.get(name[1:]))
    if name.endswith("/"):
        return "folder" if os.path.isdir(root / name) else "no folder"  # noqa: PTH112 - never raises
    return file_digest(root / name)


def portable(path: Path, root: Path) -> str:
    """Relative inside the project, so that a copied book checks its own files."""
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def project_files(root: Path) -> Iterator[Path]:
    """Every file but hidden ones, build output and virtual environments."""
    for folder, folders, names in os.walk(root):
        if "pyvenv.cfg" in names or "conda-meta" in folders:
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_THE_PROJECT)
        yield from (Path(folder, name) for name in sorted(names) if name[0] != ".")


def installed_packages() -> list[tuple[str, int]]:
    """Name, version and time of installation: a reinstall from git may keep its version."""
    return sorted(
        {
            (record.name, record.stat().st_mtime_ns)
            for entry in filter(None, sys.path)
            for record in Path(entry).glob("*.dist-info")
        }
    )


def surroundings(root: Path) -> str:
    """One digest of the interpreter, its packages and settings, and the project's data files."""
    search_path = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return digest(
        {
            "python": sys.version,
            "packages": installed_packages(),
            "search path": [portable(Path(p).resolve(), root) for p in search_path if p],
            "settings": {k: v for k, v in os.environ.items() if k.startswith(_NUMERIC_SETTINGS)},
            "own source": (root / "src").is_dir(),
            "runner": [file_digest(path) for path in sorted(Path(__file__).parent.rglob("*.py"))],
            "data": {
                portable(path, root): file_digest(path)
                for path in project_files(root)
                if path.suffix.lower() in DATA_SUFFIXES and not path.is_relative_to(root / "tests")
            },
        }
    )
