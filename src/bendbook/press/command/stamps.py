"""Skip an edition if its sources and output are as the last build left them.

Work files that are not, after a crash or a kill, are thrown away.
"""

import contextlib
import shutil
from collections.abc import Sequence

from bendbook.common.digests import digest
from bendbook.execution.inputs import surroundings
from bendbook.press import sources
from bendbook.press.book import Book
from bendbook.press.request import BuildRequest, Result
from bendbook.press.stamp import checksum


class Stamps:
    """Made before the build, so that a file saved during the build counts as changed."""

    def __init__(self, book: Book, requests: Sequence[BuildRequest]) -> None:
        self._cache = book.cache
        shared = surroundings(book.root)
        self._sources = {
            each.language: [shared, sources.of_edition(book, book.editions[each.language])]
            for each in requests
        }

    def last_result(self, request: BuildRequest) -> Result | None:
        """The last result if it still stands. If not, the work folder is left fit to build in."""
        work = checksum(request.work)
        if self._cache.load(digest(["work", request.work])) != work:
            with contextlib.suppress(FileNotFoundError):
                shutil.rmtree(request.work)
            return None
        last: Result | None = self._cache.load(digest(["result", request.work]))
        if last and not last.problems and last.stamp == self._stamp(request, last, work):
            return last
        return None

    def record(self, request: BuildRequest, result: Result) -> None:
        work = checksum(request.work)
        result.stamp = self._stamp(request, result, work)
        self._cache.store(digest(["work", request.work]), work)
        self._cache.store(digest(["result", request.work]), result, *result.input_digests)

    def _stamp(self, request: BuildRequest, result: Result, work: str) -> str:
        online = sources.of_copied(result.online_folders.values())
        return digest([repr(request), self._sources[request.language], work, online])
