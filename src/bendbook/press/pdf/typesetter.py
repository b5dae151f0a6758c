"""Compile a manuscript, unless its PDF is already there, and trace Typst's errors to a page."""

import importlib.util
import json
import re
import shutil
from collections.abc import Iterator
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

import typst

from bendbook.execution.fingerprint import digest, file_digest
from bendbook.press.pdf.volume import MARK, Manuscript, Refusal

_DESIGN = Path(__file__).with_name("design")
_MISSING_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_CODE_POINT = re.compile(r"\\u\{(\w+)\}")


class Typesetter:
    def __init__(self, folder: Path, words: dict[str, str]) -> None:
        self._folder, self._words = folder, json.dumps(words)
        design = [file_digest(path) for path in sorted(_DESIGN.iterdir())]
        self._tools = [version("typst"), design, self._words]

    def typeset(self, manuscript: Manuscript) -> list[Refusal]:
        pdf = self._folder / f"{manuscript.name}.pdf"
        receipt = self._folder / f"{manuscript.name}.digest"
        # A picture is named after its bytes, so the source stands for it too.
        inputs = digest([self._tools, manuscript.source])
        if pdf.exists() and receipt.exists() and receipt.read_text("ascii") == inputs:
            return []
        receipt.unlink(missing_ok=True)
        try:
            data, warnings = self._compiler.compile_with_warnings(
                self._lay_out(manuscript), format="pdf", pdf_standards=["ua-1"]
            )
        except typst.TypstError as error:
            return list(_traced(error.diagnostic or error.message, manuscript))
        if warnings:
            # The others follow from the first, and can number hundreds.
            return list(_traced(warnings[0].diagnostic, manuscript))
        assert isinstance(data, bytes)
        pdf.write_bytes(data)
        receipt.write_text(inputs, "ascii")
        self._forget()
        return []

    def _forget(self) -> None:
        """Typst keeps a layout for ten compilations: some 200 MB for each version of a book."""
        for _ in range(11):
            self._compiler.compile(b"")

    @cached_property
    def _compiler(self) -> typst.Compiler:
        shutil.copytree(_DESIGN, self._folder / "design", dirs_exist_ok=True)
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[self._figure_fonts()])
        return typst.Compiler(
            root=self._folder, font_paths=fonts, sys_inputs={"words": self._words}
        )

    def _figure_fonts(self) -> Path:
        """Not Matplotlib's whole folder: its Last Resort font would hide every missing glyph."""
        matplotlib = importlib.util.find_spec("matplotlib")
        assert matplotlib and matplotlib.origin
        shipped = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
        folder = self._folder / "fonts"
        folder.mkdir(exist_ok=True)
        for style in ("", "-Bold", "-Oblique", "-BoldOblique"):
            shutil.copyfile(shipped / f"DejaVuSans{style}.ttf", folder / f"DejaVuSans{style}.ttf")
        return folder

    def _lay_out(self, manuscript: Manuscript) -> Path:
        (self._folder / "pictures").mkdir(exist_ok=True)
        for name, picture in manuscript.pictures.items():
            shutil.copyfile(picture.path, self._folder / name)
        path = self._folder / f"{manuscript.name}.typ"
        path.write_bytes(manuscript.source.encode())
        return path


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
    """Typst gives no position for the text of a figure, and the design's own for a heading's."""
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
