"""Put a finished site in place of the last one, in a single step."""

import contextlib
import ctypes
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

ZIP_NAME = "bendbook-site.zip"
ZIP_ITEM = '<li class="site-zip">'
"""Opens each link to the archive, which the archive's own pages leave out."""
_ALREADY_COMPRESSED = {".pdf", ".png", ".jpg", ".woff2"}
_AT_FDCWD, _EXCHANGE = -100, 2


@contextlib.contextmanager
def replacing(site: Path) -> Iterator[Path]:
    """An empty folder that becomes `site` if the block ends well."""
    draft = site.parent / "work" / f"next-{site.name}"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    yield draft
    if not site.exists():
        draft.rename(site)
    elif not _exchange(draft, site):
        previous = draft.with_name(f"last-{site.name}")
        shutil.rmtree(previous, ignore_errors=True)
        site.rename(previous)
        draft.rename(site)
    shutil.rmtree(draft, ignore_errors=True)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders atomically, where the system can; Python has no call for it."""
    if sys.platform not in ("linux", "darwin"):
        return False
    swap = getattr(ctypes.CDLL(None), "renameat2" if sys.platform == "linux" else "renameatx_np", 0)
    paths = os.fsencode(first.absolute()), os.fsencode(second.absolute())
    return callable(swap) and swap(_AT_FDCWD, paths[0], _AT_FDCWD, paths[1], _EXCHANGE) == 0


def copy_pages(source: Path, target: Path) -> None:
    """Without the build's own notes, and the folder in which sphinx-design stages its files."""
    private = shutil.ignore_patterns(".*", "_sphinx_design_static")
    shutil.copytree(source, target, ignore=private, dirs_exist_ok=True)


def write_zip(site: Path) -> None:
    target = site / "downloads" / ZIP_NAME
    files = [path for path in sorted(site.rglob("*")) if path.is_file() and path != target]
    target.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for path in files:
            # With no date, the same site gives the same archive.
            entry = zipfile.ZipInfo(f"bendbook/{path.relative_to(site).as_posix()}")
            entry.external_attr = 0o644 << 16
            stored = path.suffix in _ALREADY_COMPRESSED
            method = zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED
            archive.writestr(entry, _offline_copy(path), method)


def _offline_copy(path: Path) -> bytes:
    content = path.read_bytes()
    link = f"{ZIP_ITEM}.*?</li>".encode()
    return re.sub(link, b"", content) if path.suffix == ".html" else content
