"""Compile each manuscript whose PDF is not there yet, and trace Typst's errors to a page."""

import importlib.util
import json
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path

import typst

from bendbook.common.digests import file_digest
from bendbook.common.problem import Problem
from bendbook.execution.cache import Cache
from bendbook.press.pdf.volume import MARK, Manuscript, Refusal
from bendbook.press.stamp import Stamp

# An edition's three books are compiled together, since one alone keeps under two cores busy.
_AT_ONCE = 3
_DESIGN = Path(__file__).with_name("design")
_MISSING_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_CODE_POINT = re.compile(r"\\u\{(\w+)\}")


@dataclass(frozen=True)
class Typesetter:
    """An edition's manuscripts. It needs nothing of Sphinx, whose process may have ended."""

    folder: Path
    words: dict[str, str]
    manuscripts: list[Manuscript]
    cache: Cache

    def typeset(self) -> list[Problem]:
        due = [each for each in self.manuscripts if not self._stamp(each).stands()]
        if not due:
            return []
        shutil.rmtree(self.folder / "pictures", ignore_errors=True)
        shutil.copytree(_DESIGN, self.folder / "design", dirs_exist_ok=True)
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[self._figure_fonts()])
        for manuscript in due:
            self._lay_out(manuscript)
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            refusals = next(filter(None, pool.map(partial(self._compile, fonts), due)), [])
        return [_as_problem(refusal) for refusal in dict.fromkeys(refusals)]

    def _path(self, manuscript: Manuscript, suffix: str) -> Path:
        return self.folder / f"{manuscript.name}.{suffix}"

    @cached_property
    def _setup(self) -> object:
        return version("typst"), [*map(file_digest, sorted(_DESIGN.iterdir()))], self.words

    def _stamp(self, manuscript: Manuscript) -> Stamp:
        # A picture is named after its bytes, so the source stands for it too.
        return Stamp(self.cache, self._path(manuscript, "pdf"), [self._setup, manuscript.source])

    def _compile(self, fonts: typst.Fonts, manuscript: Manuscript) -> list[Refusal]:
        compiler = typst.Compiler(
            root=self.folder, font_paths=fonts, sys_inputs={"words": json.dumps(self.words)}
        )
        try:
            data, warnings = compiler.compile_with_warnings(
                self._path(manuscript, "typ"), format="pdf", pdf_standards=["ua-1"]
            )
        except typst.TypstError as error:
            return list(_traced(error.diagnostic or error.message, manuscript))
        if warnings:
            # Later warnings follow from the first, and there can be hundreds.
            return list(_traced(warnings[0].diagnostic, manuscript))
        assert isinstance(data, bytes)
        self._path(manuscript, "pdf").write_bytes(data)
        self._stamp(manuscript).record()
        return []

    def _figure_fonts(self) -> Path:
        """Copy only DejaVu Sans: Matplotlib's Last Resort font would hide every missing glyph."""
        matplotlib = importlib.util.find_spec("matplotlib")
        assert matplotlib and matplotlib.origin
        shipped = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
        folder = self.folder / "fonts"
        folder.mkdir(exist_ok=True)
        for style in ("", "-Bold", "-Oblique", "-BoldOblique"):
            shutil.copyfile(shipped / f"DejaVuSans{style}.ttf", folder / f"DejaVuSans{style}.ttf")
        return folder

    def _lay_out(self, manuscript: Manuscript) -> None:
        (self.folder / "pictures").mkdir(exist_ok=True)
        for name, picture in manuscript.pictures.items():
            shutil.copyfile(picture.path, self.folder / name)
        self._path(manuscript, "typ").write_bytes(manuscript.source.encode())


def _as_problem(refusal: Refusal) -> Problem:
    path, _, line = refusal.place.rpartition(":")
    return Problem(Path(path).absolute(), int(line), refusal.message)


def _traced(diagnostics: str, manuscript: Manuscript) -> Iterator[Refusal]:
    for diagnostic in re.split(r"\n(?=error: )", diagnostics):
        if glyph := _MISSING_GLYPH.search(diagnostic):
            text = _unescaped(glyph[1])
            message = (
                f'no font of the PDF has "{text}" (U+{ord(text[0]):04X}). '
                "Write it with other characters."
            )
            yield Refusal(_place_of_text(text, manuscript), message)
        else:
            reason = diagnostic.partition("\n")[0].partition(": ")[2] or diagnostic
            message = f"the PDF cannot set this: {reason}. Simplify it, or remove it."
            yield Refusal(_place_of_diagnostic(diagnostic, manuscript), message)


def _unescaped(text: str) -> str:
    return _CODE_POINT.sub(lambda match: chr(int(match[1], 16)), text)


def _place_of_text(text: str, manuscript: Manuscript) -> str:
    """Search for the text, since Typst's own position is no use in a figure or a heading."""
    source = _unescaped(manuscript.source)
    pictures = manuscript.pictures.values()
    holders = (each.place for each in pictures if text.encode() in each.path.read_bytes())
    before, found, _ = source.partition(text)
    return _last_place(before, manuscript) if found else next(holders, manuscript.places[0])


def _place_of_diagnostic(diagnostic: str, manuscript: Manuscript) -> str:
    position = re.search(rf"{re.escape(manuscript.name)}\.typ:(\d+):(\d+)", diagnostic)
    if not position:
        return manuscript.places[0]
    *lines, last = manuscript.source.split("\n")[: int(position[1])]
    return _last_place("".join([*lines, last[: int(position[2])]]), manuscript)


def _last_place(source: str, manuscript: Manuscript) -> str:
    marks = [int(mark) for mark in MARK.findall(source) if int(mark) < len(manuscript.places)]
    return manuscript.places[marks[-1] if marks else 0]
