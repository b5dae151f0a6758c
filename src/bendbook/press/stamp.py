"""Whether a file or folder that the press made is still what its sources would give."""

import zlib
from pathlib import Path

from bendbook.common.digests import digest
from bendbook.execution.cache import Cache


class Stamp:
    """`sources` is any value that changes whenever the output would."""

    def __init__(self, cache: Cache, output: Path, sources: object) -> None:
        self._cache, self._output, self._sources = cache, output, digest(sources)
        self._key = digest(["stamp", output])

    def stands(self) -> bool:
        """Whether the output was made from these sources, and has not been touched since."""
        sources, contents = self._cache.load(self._key) or (None, None)
        return sources == self._sources and contents == checksum(self._output)

    def record(self) -> None:
        self._cache.store(self._key, (self._sources, checksum(self._output)))


def checksum(output: Path) -> str:
    """It has only to notice damage, so a CRC will do."""
    files = sorted(filter(Path.is_file, [output, *output.rglob("*")]), key=str)
    return digest([(path, zlib.crc32(path.read_bytes())) for path in files])
