"""Zip files that hold no date, so that the same contents give the same bytes."""

import zipfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

_ALREADY_COMPRESSED = {".pdf", ".png", ".jpg", ".woff2", ".zip"}


def write_zip(target: Path, entries: Iterable[tuple[str, bytes]]) -> None:
    """Each entry is a name inside the archive, and its content."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in entries:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            is_compressed = PurePosixPath(name).suffix in _ALREADY_COMPRESSED
            method = zipfile.ZIP_STORED if is_compressed else zipfile.ZIP_DEFLATED
            archive.writestr(entry, content, method, compresslevel=2)
